#include "opt/pair-loads/pass.h"
#include "gcc/rtl-loops.h"
#include "loop/trips.h"
#include "machine/target.h"
#include "opt/limits.h"
#include "opt/pair-loads/apply.h"
#include "options.h"
#include "report/report.h"

namespace loopcost
{
namespace
{

double
cycles_for_a_pair ()
{
  const core target = target_core ();
  const sketch two (2, { op_kind::load });
  return 2 * target.cost_of ({ two[0] }).cycles - target.cost_of (two).cycles;
}

/* A literal pool can move with the loads, by more than max-growth allows.  */
bool
wanted ()
{
  return options.pair_loads && options.unroll && !options.dry_run
         && !options.max_growth && !cfun->can_throw_non_call_exceptions
         && cycles_for_a_pair () > 0;
}

const class loop *
nest_of (class loop *loop)
{
  return superloop_at_depth (loop, std::min (loop_depth (loop), 1U));
}

/* A nest with anything volatile may be there for its timing.  */
std::set<const class loop *>
nests_to_leave (function *fun)
{
  std::set<const class loop *> nests{ current_loops->tree_root };
  basic_block block;
  FOR_EACH_BB_FN (block, fun)
  for (const rtx_insn *insn : instructions_of (block))
    if (volatile_refs_p (PATTERN (insn)))
      nests.insert (nest_of (block->loop_father));
  return nests;
}

decision
start_decision ()
{
  decision choice;
  choice.change.what = action::pair_loads;
  choice.made = true;
  choice.reason = cause::profitable;
  choice.text = "loads moved next to each other";
  choice.overruled_by = "unroll(disable)";
  admit_without_trial (choice);
  return choice;
}

unsigned
pair_loads (function *fun)
{
  const final_loops loops;
  if (number_of_loops (fun) <= 1)
    return 0;
  const std::set<const class loop *> left = nests_to_leave (fun);
  df_analyze ();
  init_alias_analysis ();
  std::map<int, std::pair<const loop_notes *, decision>> decisions;
  basic_block block;
  FOR_EACH_BB_FN (block, fun)
  {
    class loop *loop = block->loop_father;
    const loop_notes *notes = loops.notes_on (loop);
    if (!notes || left.count (nest_of (loop))
        || notes->asked.unroll == unroll_clause::disable)
      continue;
    std::vector<rtx_insn *> code = instructions_of (block);
    for (std::optional<load_pairing> pair = find_pairing (code, 0); pair;
         pair = find_pairing (code, pair->first_begin))
      {
        if (!decisions.count (loop->num))
          decisions[loop->num] = { notes, start_decision () };
        decision &choice = decisions[loop->num].second;
        if (!choice.made)
          break;
        pair_up (code, *pair);
        choice.change.gives.cycles
            += cycles_for_a_pair () * notes->header_runs
               * relative_frequency (block, loop->header);
      }
  }
  end_alias_analysis ();
  /* A trial has counted this into the gain of unrolling.  */
  for (const auto &[number, made] : decisions)
    if (!made.first->is_unrolled || !made.second.made)
      report (made.first->location, made.second);
  return 0;
}

} // namespace

const pass_definition pair_loads_pass
    = { "loopcost-pair-loads", RTL_PASS, wanted, pair_loads };

} // namespace loopcost
