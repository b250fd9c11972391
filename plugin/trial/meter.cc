#include "trial/meter.h"
#include "loop/flows.h"
#include "loop/trips.h"
#include "machine/instructions.h"
#include "machine/target.h"

namespace loopcost
{

namespace
{

/* Block layout can copy the top of a loop to one of its ends, which makes two
   nested loops of it.  They share its iterations.  */
double
header_runs_of (const class loop *loop, const final_loops &loops)
{
  const loop_notes *notes = loops.notes_on (loop);
  if (!notes || !notes->trips || loops.notes_on (loop_outer (loop)) == notes)
    return profiled_trips (loop);
  double shares = 1;
  for (const class loop *inner = loop->inner; inner; inner = inner->next)
    if (loops.notes_on (inner) == notes)
      shares = std::max (shares,
                         relative_frequency (inner->header, loop->header));
  return std::max (notes->header_runs / shares, 1.0);
}

bool
has_loop_with_two_entries (function *fun)
{
  mark_irreducible_loops ();
  basic_block block;
  FOR_EACH_BB_FN (block, fun)
  if (block->flags & BB_IRREDUCIBLE_LOOP)
    return true;
  return false;
}

} // namespace

/* A copy of a loop's top at its end can also give it a second entry, and then
   it is no loop to GCC.  The originals go on counting for their copies.  */
void
code_meter::keep_flows (function *fun)
{
  execution last;
  basic_block block;
  FOR_EACH_BB_FN (block, fun)
  for (const rtx_insn *insn : instructions_of (block))
    {
      last.runs = 0;
      execution &record
          = m_executions.try_emplace (INSN_UID (insn), last).first->second;
      edge onward = find_fallthru_edge (block->succs);
      if (JUMP_P (insn))
        record.chance_taken = onward ? 1 - likelihood (onward) : 1;
      last = { record.loop, record.final_loop };
    }
}

bool
code_meter::note_flows (function *fun, const final_loops &loops)
{
  if (!m_executions.empty () && has_loop_with_two_entries (fun))
    {
      keep_flows (fun);
      return false;
    }
  m_executions.clear ();
  const flows runs (
      [&] (class loop *loop) { return header_runs_of (loop, loops); });
  basic_block block;
  FOR_EACH_BB_FN (block, fun)
  for (const rtx_insn *insn : instructions_of (block))
    {
      const loop_notes *notes = loops.notes_on (block->loop_father);
      execution &record = m_executions[INSN_UID (insn)];
      record = { notes ? notes->first_number : 0, block->loop_father->num,
                 runs.through (block) };
      if (edge onward = find_fallthru_edge (block->succs); JUMP_P (insn))
        record.chance_taken = onward && record.runs > 0
                                  ? 1 - runs.along (onward) / record.runs
                                  : 1;
    }
  return true;
}

/* An instruction that is newer than the flows runs as often as the last.  */
void
code_meter::for_each_instruction (const visitor &visit) const
{
  const core target = target_core ();
  execution last;
  rtx_insn *before = nullptr;
  for (rtx_insn *insn = get_insns (); insn; insn = NEXT_INSN (insn))
    {
      if (BARRIER_P (insn))
        last.runs = 0;
      if (LABEL_P (insn))
        before = nullptr;
      if (!NONDEBUG_INSN_P (insn) || get_attr_length (insn) == 0)
        continue;
      last.chance_taken = 0;
      if (const auto known = m_executions.find (INSN_UID (insn));
          known != m_executions.end ())
        last = known->second;
      visit (insn, last,
             last.runs * cycles_of (insn, before, last.chance_taken, target));
      before = insn;
    }
}

std::vector<tally>
code_meter::add_up (const watch_list &watched) const
{
  const core target = target_core ();
  std::vector<tally> tallies (watched.parents.size ());
  for_each_instruction ([&] (rtx_insn *insn, const execution &run,
                             double cycles) {
    const auto source = watched.loops.find (site_of (INSN_LOCATION (insn)));
    tally &sum
        = tallies[source == watched.loops.end () ? run.loop : source->second];
    sum.bytes += bytes_of (insn, target);
    sum.cycles += cycles;
  });
  return tallies;
}

} // namespace loopcost
