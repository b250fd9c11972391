/* The entry point: checks the compiler, reads the options and places the
   passes.  */

#include "command-line.h"
#include "directives/directives.h"
#include "gcc.h"
#include "gcc/loop-notes.h"
#include "gcc/rtl-loops.h"
#include "gcc/version-check.h"
#include "opt/detours.h"
#include "opt/exit-value/pass.h"
#include "opt/hardware-loop/passes.h"
#include "opt/limits.h"
#include "opt/nest/pass.h"
#include "opt/pair-loads/pass.h"
#include "opt/partial-unroll/pass.h"
#include "opt/reload/pass.h"
#include "opt/reshape/pass.h"
#include "opt/speed/inlining.h"
#include "opt/speed/pass.h"
#include "opt/table/pool.h"
#include "opt/vectorize/pass.h"
#include "options.h"
#include "report/report.h"
#include "report/timing.h"
#include "trial/trial.h"

namespace loopcost
{
namespace
{

/* Each pass's header gives the reasons for its place.  */
void
add_loop_passes ()
{
  add_pass (early_exit_values_pass, PASS_POS_INSERT_BEFORE, "cunrolli");
  add_early_reshaping_passes ();
  add_pass (nests_pass, PASS_POS_INSERT_BEFORE, "cunrolli");
  add_pass (exit_values_pass, PASS_POS_INSERT_BEFORE, "pre");
  add_reshaping_passes ();
  hide_notes_from_interchange ();
  add_pass (choose_vectors_pass, PASS_POS_INSERT_BEFORE, "ch_vect");
  add_pass (confirm_vectors_pass, PASS_POS_INSERT_AFTER, "vect");
  add_pass (hide_windows_pass, PASS_POS_INSERT_BEFORE, "pcom");
  add_pass (show_windows_pass, PASS_POS_INSERT_AFTER, "pcom");
  add_pass (count_pass, PASS_POS_INSERT_BEFORE, "ivopts");
  add_pass (unroll_before_ivopts_pass, PASS_POS_INSERT_BEFORE, "ivopts");
  add_pass (unroll_after_ivopts_pass, PASS_POS_INSERT_AFTER, "ivopts");
  remember_rtl_loops ([] {
    return in_trial () || times_functions () || pair_loads_pass.wanted ();
  });
  add_pass (pair_loads_pass, PASS_POS_INSERT_AFTER, "sched2");
}

} // namespace
} // namespace loopcost

__attribute__ ((visibility ("default"))) int plugin_is_GPL_compatible;

__attribute__ ((visibility ("default"))) int
plugin_init (plugin_name_args *plugin, plugin_gcc_version *version)
{
  if (!loopcost::check_compiler (*plugin, *version)
      || !loopcost::read_options (*plugin))
    return 1;
  loopcost::register_report (plugin->base_name);
  loopcost::register_directives (plugin->base_name);
  loopcost::add_inlining_pass ();
  loopcost::register_speed (plugin->base_name);
  loopcost::add_loop_passes ();
  loopcost::add_hardware_loop_passes ();
  loopcost::register_detours (plugin->base_name);
  loopcost::register_trials (plugin->base_name, loopcost::bytes_of_tables);
  loopcost::add_timing_passes ();
  loopcost::register_limits (plugin->base_name);
  return 0;
}
