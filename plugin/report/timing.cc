#include "report/timing.h"
#include "gcc/pass.h"
#include "gcc/source-name.h"
#include "loop/heat.h"
#include "machine/target.h"
#include "options.h"
#include "report/report.h"
#include "trial/meter.h"
#include "trial/trial.h"

namespace loopcost
{
namespace
{

code_meter meter;
function_record timed;
/* A part comes after the one around it, which a loop's number need not.  */
std::vector<int> part_of_loop;

unsigned
note_loops (function *fun)
{
  const final_loops loops;
  if (!meter.note_flows (fun, loops))
    return 0;
  timed.parts.assign (number_of_loops (fun), {});
  part_of_loop.assign (number_of_loops (fun), 0);
  int parts = 0;
  for (const class loop *loop : loops_list (fun, 0))
    {
      part_record &part = timed.parts[part_of_loop[loop->num] = ++parts];
      part.parent = part_of_loop[loop_outer (loop)->num];
      const loop_notes *notes = loops.notes_on (loop);
      if (!notes || !notes->trips)
        continue;
      const expanded_location place = expand_location (notes->location);
      part.file = place.file ? place.file : "";
      part.line = place.line;
      part.function = notes->function;
      part.number = notes->number;
      if (!notes->trips->is_exact && !notes->is_unrolled
          && !notes->is_for_vectors && !notes->is_fallback
          && notes->group == 1)
        part.guessed_trips = notes->trips->mean ();
    }
  return 0;
}

/* An instruction without a location continues the line of the one before.  */
void
add_up_lines (expanded_location place)
{
  const double cycles_of_call
      = target_core ()
            .cost_of ({ { op_kind::branch }, { op_kind::taken_branch } })
            .cycles;
  meter.for_each_instruction (
      [&] (rtx_insn *insn, const code_meter::execution &run, double cycles) {
        if (INSN_HAS_LOCATION (insn))
          place = insn_location (insn);
        part_record &part = timed.parts[part_of_loop[run.final_loop]];
        /* What is called has samples of its own.  */
        if (CALL_P (insn))
          cycles = run.runs * cycles_of_call;
        part.cycles_by_line[format (
            "%s:%d", lbasename (place.file ? place.file : ""), place.line)]
            += cycles;
        if (const char *callee
            = CALL_P (insn) ? direct_callee (insn) : nullptr)
          part.calls[callee] += run.runs;
      });
}

unsigned
record_function (function *fun)
{
  const expanded_location place
      = expand_location (DECL_SOURCE_LOCATION (fun->decl));
  timed.symbol = targetm.strip_name_encoding (
      IDENTIFIER_POINTER (DECL_ASSEMBLER_NAME (fun->decl)));
  timed.name = source_name (fun->decl);
  timed.file = place.file ? place.file : "";
  timed.line = place.line;
  timed.stays_small = heat_of_function ().stays_small;
  if (!timed.parts.empty ())
    add_up_lines (place);
  meter = {};
  report_function (std::exchange (timed, {}));
  return 0;
}

bool
is_recorded ()
{
  return !options.report.empty () && !in_trial ();
}

bool
is_timed ()
{
  return times_functions () && !in_trial ();
}

} // namespace

/* Samples are of no use without debug information, and a dry run has to leave
   no trace.  */
bool
times_functions ()
{
  return !options.report.empty () && debug_info_level != DINFO_LEVEL_NONE
         && options.any_pass () && !options.dry_run;
}

void
add_timing_passes ()
{
  add_pass ({ "loopcost-time-loops", RTL_PASS, is_timed, note_loops },
            PASS_POS_INSERT_BEFORE, "bbro");
  add_pass ({ "loopcost-time-flow", RTL_PASS, is_timed, note_loops },
            PASS_POS_INSERT_AFTER, "alignments");
  add_pass ({ "loopcost-function", RTL_PASS, is_recorded, record_function },
            PASS_POS_INSERT_AFTER, "shorten");
}

} // namespace loopcost
