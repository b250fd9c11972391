/* The RTL half of hardware loops: from GCC's doloop pass to the report.  */

#include "analysis/hardware-loop.h"
#include "options.h"
#include "passes/hardware-loop.h"
#include "passes/pass.h"
#include "report/report.h"
#include "transform/doloop.h"
#include "transform/loop-layout.h"

namespace loopcost
{
namespace
{

decltype (targetm.can_use_doloop_p) gcc_can_use_doloop;
decltype (targetm.gen_doloop_end) gcc_gen_doloop_end;
decltype (targetm.cannot_copy_insn_p) gcc_cannot_copy_insn;

/* True while GCC's doloop pass works on loops that were offered to it.  */
bool steering = false;

/* The uids of the current function's loop ends that must stay single.  */
std::set<int> end_uids;

bool
is_converted (const tracked_loop *tracked)
{
  return tracked && tracked->plan == hardware_plan::convert;
}

bool
steers_loops ()
{
  const auto &loops = tracked_loops ();
  return std::any_of (loops.begin (), loops.end (), [] (const auto &entry) {
    return entry.second.plan != hardware_plan::leave;
  });
}

bool
can_use_doloop (const widest_int &iterations, const widest_int &max,
                unsigned depth, bool entered_at_top)
{
  /* Outer loops that were not offered are hidden.  */
  return gcc_can_use_doloop (iterations, max, steering ? 1 : depth,
                             entered_at_top);
}

rtx_insn *
gen_doloop_end (rtx counter, rtx label)
{
  tracked_loop *tracked
      = steering ? find_tracked (BLOCK_FOR_INSN (label)->loop_father)
                 : nullptr;
  if (!is_converted (tracked))
    return gcc_gen_doloop_end (counter, label);

  tracked->counter_register = REGNO (counter);
  rtx pattern = hardware_loops ()->loop_end_pattern (counter, label);
  if (!pattern)
    return gcc_gen_doloop_end (counter, label);
  if (GET_MODE (counter) != Pmode)
    return nullptr;
  start_sequence ();
  rtx_insn *end = emit_jump_insn (pattern);
  end_sequence ();
  return end;
}

/* A copy of an end might have to branch forwards, or double the loop.  */
bool
cannot_copy_insn (rtx_insn *insn)
{
  return (tracks_loops () && end_uids.count (INSN_UID (insn)))
         || (gcc_cannot_copy_insn && gcc_cannot_copy_insn (insn));
}

void
replace_hooks ()
{
  if (gcc_gen_doloop_end)
    return;
  gcc_can_use_doloop
      = std::exchange (targetm.can_use_doloop_p, can_use_doloop);
  gcc_gen_doloop_end = std::exchange (targetm.gen_doloop_end, gen_doloop_end);
  gcc_cannot_copy_insn
      = std::exchange (targetm.cannot_copy_insn_p, cannot_copy_insn);
}

bool
is_inside_converted (class loop *loop)
{
  while ((loop = loop_outer (loop)))
    if (is_converted (find_tracked (loop)))
      return true;
  return false;
}

bool
holds_converted (const class loop *loop)
{
  for (const class loop *inner = loop->inner; inner; inner = inner->next)
    if (is_converted (find_tracked (inner)) || holds_converted (inner))
      return true;
  return false;
}

/* Only the counter that was planned is known never to start from zero.  */
void
offer (class loop *loop, tracked_loop &tracked)
{
  const hardware_loop_traits traits = effective_hardware_traits ();
  const bool any_exit = traits.counter_wraps && !traits.ordinary_counter
                        && !holds_converted (loop);
  if (tracked.machine.failure.empty ()
      && (!(any_exit || tracked.latch_has_counter)
          || !offer_to_doloop (loop, any_exit)))
    tracked.machine.failure = "a later pass reshaped the counted exit";
  if (!tracked.machine.failure.empty ())
    hide_from_doloop (loop);
}

unsigned
offer_loops (function *fun)
{
  replace_hooks ();
  df_analyze ();
  for (class loop *loop : loops_list (fun, 0))
    if (tracked_loop *tracked = find_tracked (loop); is_converted (tracked))
      if (const char *why = find_counter_conflict (loop, *hardware_loops ()))
        tracked->machine.failure = why;

  for (class loop *loop : loops_list (fun, 0))
    {
      tracked_loop *tracked = find_tracked (loop);
      if (is_converted (tracked))
        offer (loop, *tracked);
      else if ((tracked && tracked->plan == hardware_plan::forbid)
               || loop->inner || is_inside_converted (loop))
        hide_from_doloop (loop);
    }
  iv_analysis_done ();
  df_analyze ();
  steering = true;
  return 0;
}

void
bind (class loop *loop, rtx_insn *end, rtx counter)
{
  const hardware_loop_target &target = *hardware_loops ();
  counter_binding binding;
  binding.shared = holds_converted (loop);
  binding.extra_decrement
      = effective_hardware_traits ().decrement - target.traits ().decrement;
  if (target.counter_needs_binding () || binding.shared
      || binding.extra_decrement)
    bind_counter (loop, end, counter, target, binding);
}

unsigned
bind_counters (function *fun)
{
  steering = false;
  for (class loop *loop : loops_list (fun, 0))
    if (tracked_loop *tracked = find_tracked (loop))
      for (edge exit : get_loop_exit_edges (loop))
        {
          rtx_insn *jump = BB_END (exit->src);
          if (exit->src->loop_father != loop || !JUMP_P (jump))
            continue;
          const unsigned number = tracked->counter_register;
          if (tracked->plan == hardware_plan::leave)
            tracked->exit_uids.push_back (INSN_UID (jump));
          else if (number && reg_set_p (regno_reg_rtx[number], jump))
            {
              tracked->exit_uids.push_back (INSN_UID (jump));
              bind (loop, jump, regno_reg_rtx[number]);
            }
        }
  return 0;
}

std::map<int, rtx_insn *>
jumps_by_uid ()
{
  std::map<int, rtx_insn *> jumps;
  for (rtx_insn *insn = get_insns (); insn; insn = NEXT_INSN (insn))
    if (JUMP_P (insn))
      jumps[INSN_UID (insn)] = insn;
  return jumps;
}

/* The converted loops that still have their ends.  */
std::vector<machine_loop *>
machine_loops ()
{
  const std::map<int, rtx_insn *> jumps = jumps_by_uid ();
  std::vector<machine_loop *> loops;
  for (auto &[number, tracked] : tracked_loops ())
    if (is_converted (&tracked) && !tracked.exit_uids.empty ())
      if (const auto end = jumps.find (tracked.exit_uids.front ());
          end != jumps.end ())
        {
          tracked.machine.end = end->second;
          loops.push_back (&tracked.machine);
        }
  return loops;
}

/* Copies are forbidden only from here on: the modulo scheduler, which has run
   by now, versions a loop without asking whether it may.  */
unsigned
prepare_entries (function *)
{
  const std::vector<machine_loop *> loops = machine_loops ();
  end_uids.clear ();
  for (const machine_loop *loop : loops)
    if (basic_block block = BLOCK_FOR_INSN (loop->end);
        hardware_loops ()->branches_only_back () || find_edge (block, block))
      end_uids.insert (INSN_UID (loop->end));
  hardware_loops ()->before_prologue (loops);
  return 0;
}

unsigned
mend_layout (function *)
{
  if (!hardware_loops ()->branches_only_back ())
    return 0;
  std::vector<rtx_insn *> ends;
  for (const machine_loop *loop : machine_loops ())
    ends.push_back (loop->end);
  make_loop_ends_branch_back (ends);
  return 0;
}

unsigned
finish_loops (function *)
{
  hardware_loops ()->finish (machine_loops ());
  return 0;
}

bool
has_loop_end (const tracked_loop &tracked,
              const std::map<int, rtx_insn *> &jumps)
{
  return std::any_of (
      tracked.exit_uids.begin (), tracked.exit_uids.end (), [&] (int uid) {
        const auto jump = jumps.find (uid);
        return jump != jumps.end ()
               && hardware_loops ()->is_loop_end (jump->second);
      });
}

decision
as_made (const tracked_loop &tracked)
{
  decision choice = tracked.choice;
  const machine_loop &machine = tracked.machine;
  if (machine.instructions)
    choice.text
        = describe_hardware_loop (tracked.facts, machine.instructions, choice);
  if (tracked.has_lane_predicate && !machine.elements)
    choice.text += "; no tail predication: its one lane predicate must count "
                   "the elements left, in a loop with one exit";
  else if (!machine.predication_failure.empty ())
    choice.text += "; no tail predication: " + machine.predication_failure;
  return choice;
}

decision
as_made_by_gcc (decision choice)
{
  choice.made = true;
  choice.reason = "counted-by-gcc";
  choice.text = format ("hardware loop (%s), which GCC counts by itself",
                        hardware_loops ()->traits ().instructions);
  choice.overruled_by = "hwloop(disable)";
  return choice;
}

/* The decision, corrected by whether the loop HAS_END in the assembly.  */
decision
outcome (const tracked_loop &tracked, bool has_end)
{
  if (tracked.plan != hardware_plan::convert)
    return has_end && !options.bisect && !options.dry_run
               ? as_made_by_gcc (tracked.choice)
               : tracked.choice;
  if (has_end)
    return as_made (tracked);
  const std::string &failure = tracked.machine.failure;
  return without_hardware_loop (
      tracked.choice, "lost",
      failure.empty () ? "a later pass removed the loop or took its counter"
                       : failure);
}

/* The vectoriser makes several loops of one.  A request is met if any of them
   meets it, and they do not repeat each other's refusals.  */
unsigned
report_loops (function *)
{
  const std::map<int, rtx_insn *> jumps = jumps_by_uid ();
  std::vector<std::pair<const tracked_loop *, decision>> outcomes;
  std::set<location_t> answered;
  for (const auto &[number, tracked] : tracked_loops ())
    {
      const bool has_end = hardware_loops () && has_loop_end (tracked, jumps);
      outcomes.emplace_back (&tracked, outcome (tracked, has_end));
      if (outcomes.back ().second.made)
        answered.insert (tracked.location);
    }

  std::set<std::pair<location_t, std::string>> refusals;
  for (auto &[tracked, choice] : outcomes)
    {
      const location_t where = tracked->location;
      choice.unmet_request = tracked->requested && choice.reason != "bisect"
                             && answered.insert (where).second;
      if (choice.made || choice.unmet_request
          || !refusals.count ({ where, choice.text }))
        report (where, choice);
      refusals.emplace (where, choice.text);
    }
  tracked_loops ().clear ();
  end_uids.clear ();
  return 0;
}

} // namespace

void
add_hardware_loop_rtl_passes ()
{
  add_pass ({ "loopcost-hwloop-offer", RTL_PASS, steers_loops, offer_loops },
            PASS_POS_INSERT_BEFORE, "loop2_doloop");
  add_pass ({ "loopcost-hwloop-bind", RTL_PASS, tracks_loops, bind_counters },
            PASS_POS_INSERT_AFTER, "loop2_doloop");
  add_pass (
      { "loopcost-hwloop-entry", RTL_PASS, steers_loops, prepare_entries },
      PASS_POS_INSERT_BEFORE, "pro_and_epilogue");
  add_pass ({ "loopcost-hwloop-layout", RTL_PASS, steers_loops, mend_layout },
            PASS_POS_INSERT_AFTER, "bbro");
  add_pass ({ "loopcost-hwloop-finish", RTL_PASS, steers_loops, finish_loops },
            PASS_POS_INSERT_BEFORE, "alignments");
  add_pass ({ "loopcost-hwloop-report", RTL_PASS, tracks_loops, report_loops },
            PASS_POS_INSERT_AFTER, "shorten");
}

} // namespace loopcost
