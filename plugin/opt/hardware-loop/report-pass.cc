/* Reports the hardware loops that the final instructions have.  */

#include "gcc/pass.h"
#include "opt/hardware-loop/passes.h"
#include "opt/hardware-loop/tracked-loops.h"
#include "options.h"
#include "report/report.h"

namespace loopcost
{
namespace
{

/* Null if TRACKED is no hardware loop.  */
rtx_insn *
find_loop_end (const tracked_loop &tracked,
               const std::map<int, rtx_insn *> &jumps)
{
  for (const int uid : tracked.exit_uids)
    if (const auto jump = jumps.find (uid);
        jump != jumps.end () && hardware_loops ()->is_loop_end (jump->second))
      return jump->second;
  return nullptr;
}

decision
as_made (const tracked_loop &tracked)
{
  decision choice = tracked.choice;
  const machine_loop &machine = tracked.machine;
  if (machine.instructions)
    choice.text = describe_hardware_loop (tracked.facts, machine.instructions);
  if (tracked.has_lane_predicate && !machine.elements)
    choice.afterword += "; no tail predication: its lane predicate must count "
                        "the elements left, in a loop with one exit";
  else if (!machine.predication_failure.empty ())
    choice.afterword
        += "; no tail predication: " + machine.predication_failure;
  return choice;
}

decision
as_made_by_gcc (decision choice, rtx_insn *end)
{
  choice.made = true;
  choice.change.gives = {};
  choice.reason = cause::counted_by_gcc;
  choice.text = format ("hardware loop (%s), which GCC counts by itself",
                        target_back_end ().ends_tail_predicated_loop (end)
                            ? "dlstp/letp"
                            : hardware_loops ()->traits ().instructions);
  choice.overruled_by = "hwloop(disable)";
  return choice;
}

/* The decision, corrected by the loop's END in the assembly, if any.  */
decision
outcome (const tracked_loop &tracked, rtx_insn *end)
{
  if (tracked.plan != hardware_plan::convert)
    return end && !options.bisect && !options.dry_run
               ? as_made_by_gcc (tracked.choice, end)
               : tracked.choice;
  if (end)
    return as_made (tracked);
  const std::string &failure = tracked.machine.failure;
  return without_hardware_loop (
      tracked.choice,
      { cause::lost, failure.empty ()
                         ? "a later pass removed the loop or took its counter"
                         : failure });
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
      rtx_insn *end
          = hardware_loops () ? find_loop_end (tracked, jumps) : nullptr;
      outcomes.emplace_back (&tracked, outcome (tracked, end));
      if (outcomes.back ().second.made)
        answered.insert (tracked.location);
    }

  std::set<std::pair<location_t, std::string>> refusals;
  for (auto &[tracked, choice] : outcomes)
    {
      const location_t where = tracked->location;
      choice.unmet_request = tracked->requested
                             && choice.reason != cause::bisect
                             && answered.insert (where).second;
      if (choice.made || choice.unmet_request
          || !refusals.count ({ where, choice.text }))
        report (where, choice);
      refusals.emplace (where, choice.text);
    }
  tracked_loops ().clear ();
  return 0;
}

} // namespace

void
add_hardware_loop_report_pass ()
{
  add_pass ({ "loopcost-hwloop-report", RTL_PASS, tracks_loops, report_loops },
            PASS_POS_INSERT_AFTER, "shorten");
}

} // namespace loopcost
