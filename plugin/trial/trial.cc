#include "trial/trial.h"
#include "files.h"
#include "gcc/pass.h"
#include "machine/back-end.h"
#include "trial/meter.h"

/* No header declares it.  */
extern FILE *stack_usage_file;

namespace loopcost
{
namespace
{

/* What only a child has.  */
struct child_state
{
  const watch_list &watched;
  int pipe;
  observation seen;
  code_meter meter;
  bool must_assemble = false;
};
std::optional<child_state> child;

table_meter measure_tables;

/* GCC's own exit would write reports and remove files for the parent.  */
void
give_up ()
{
  _exit (FATAL_EXIT_CODE);
}

void
silence_child ()
{
  const int nowhere = open (HOST_BIT_BUCKET, O_WRONLY);
  gcc::dump_manager *dumps = g->get_dumps ();
  for (int phase = TDI_none + 1;
       dump_file_info *dump = dumps->get_dump_file_info (phase); phase++)
    {
      dump->pstate = dump->alt_state = 0;
      for (FILE *stream : { dump->pstream, dump->alt_stream })
        if (stream)
          dup2 (nowhere, fileno (stream));
    }
  for (FILE *stream : { stdout, stderr, asm_out_file, stack_usage_file })
    if (stream && dup2 (nowhere, fileno (stream)) < 0)
      give_up ();
  flag_callgraph_info = NO_CALLGRAPH_INFO;
  /* Or -Werror would decide what the code is.  */
  inhibit_all_warnings ();
  atexit (give_up);
}

/* As prepare_function_start does for -fstack-usage.  */
void
record_stack_usage ()
{
  flag_stack_usage_info = true;
  if (!cfun->su)
    cfun->su = ggc_cleared_alloc<stack_usage> ();
}

void
send_and_exit ()
{
  FILE *pipe = fdopen (child->pipe, "w");
  const std::string message = encode (child->seen);
  if (!seen_error ())
    fwrite (message.data (), 1, message.size (), pipe);
  _exit (fclose (pipe) != 0);
}

unsigned
look_at_gimple (function *fun)
{
  observe_gimple (fun, child->watched, child->seen);
  return 0;
}

unsigned
look_before_layout (function *fun)
{
  child->meter.note_flows (fun, final_loops ());
  return 0;
}

unsigned
look_at_control_flow (function *fun)
{
  const final_loops loops;
  observe_control_flow (fun, child->watched, child->seen);
  child->meter.note_flows (fun, loops);
  return 0;
}

/* From version 14 on, GCC for Arm can put the pool beyond the reach of such a
   load, and only the assembler tells.  */
bool
loads_vector_from_pool ()
{
  for (rtx_insn *insn = get_insns (); insn; insn = NEXT_INSN (insn))
    if (target_back_end ().loads_vector_from_pool (insn))
      return true;
  return false;
}

unsigned
look_at_instructions (function *)
{
  observe_instructions (child->watched, child->seen);
  child->seen.tallies = child->meter.add_up (child->watched);
  child->must_assemble = loads_vector_from_pool ();
  if (!child->watched.measures_sections && !child->must_assemble)
    send_and_exit ();
  divert_assembly ();
  return 0;
}

/* A child gets here if it is to run the assembler, or after an error.  */
void
on_function_end (void *, void *)
{
  if (!child)
    return;
  const bool assembled
      = assemble_diverted (child->seen.sections, measure_tables);
  if (!assembled && child->must_assemble)
    child->seen.features[{ feature::awkward_instruction, "pool" }]
        = "to load a vector constant";
  if (assembled || !child->watched.needs_sections)
    send_and_exit ();
  give_up ();
}

} // namespace

bool
in_trial ()
{
  return child.has_value ();
}

trial
start_trial (const watch_list &watched)
{
  gcc_assert (!child);
  std::array<int, 2> ends{};
  if (pipe (ends.data ()) != 0)
    return {};
  /* Or the child would have a copy of what is still to be written.  */
  fflush (nullptr);
  const pid_t process = fork ();
  if (process == 0)
    {
      close (ends[0]);
      silence_child ();
      record_stack_usage ();
      child.emplace (child_state{ watched, ends[1], {}, {} });
      return { true, std::nullopt };
    }

  close (ends[1]);
  const std::optional<std::string> message = read_to_end (ends[0], SIZE_MAX);
  close (ends[0]);
  if (process > 0)
    waitpid (process, nullptr, 0);
  return { false, decode (message.value_or ("")) };
}

void
register_trials (const char *plugin_name, table_meter bytes_of_tables)
{
  measure_tables = bytes_of_tables;
  add_pass ({ "loopcost-trial-gimple", GIMPLE_PASS, in_trial, look_at_gimple },
            PASS_POS_INSERT_AFTER, "optimized");
  add_pass ({ "loopcost-trial-loops", RTL_PASS, in_trial, look_before_layout },
            PASS_POS_INSERT_BEFORE, "bbro");
  add_pass (
      { "loopcost-trial-flow", RTL_PASS, in_trial, look_at_control_flow },
      PASS_POS_INSERT_AFTER, "alignments");
  add_pass ({ "loopcost-trial-end", RTL_PASS, in_trial, look_at_instructions },
            PASS_POS_INSERT_AFTER, "shorten");
  register_callback (plugin_name, PLUGIN_ALL_PASSES_END, on_function_end,
                     nullptr);
}

} // namespace loopcost
