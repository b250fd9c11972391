/* The entry point: checks the compiler, reads the options and places the
   passes.  */

#include "command-line.h"
#include "directives/directives.h"
#include "gcc.h"
#include "loop-notes.h"
#include "options.h"
#include "passes/detours.h"
#include "passes/exit-values.h"
#include "passes/hardware/passes.h"
#include "passes/limits.h"
#include "passes/nests.h"
#include "passes/unroll.h"
#include "passes/vectorize.h"
#include "report/report.h"
#include "trial/trial.h"
#include "version-check.h"

namespace loopcost
{
namespace
{

/* Each pass's header gives the reasons for its place.  */
void
add_loop_passes ()
{
  add_pass (early_exit_values_pass, PASS_POS_INSERT_BEFORE, "cunrolli");
  add_pass (nests_pass, PASS_POS_INSERT_BEFORE, "cunrolli");
  add_pass (exit_values_pass, PASS_POS_INSERT_BEFORE, "pre");
  hide_notes_from_interchange ();
  add_pass (choose_vectors_pass, PASS_POS_INSERT_BEFORE, "ch_vect");
  add_pass (confirm_vectors_pass, PASS_POS_INSERT_AFTER, "vect");
  add_pass (unroll_pass, PASS_POS_INSERT_BEFORE, "ivopts");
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
  loopcost::add_loop_passes ();
  loopcost::add_hardware_loop_passes ();
  loopcost::register_detours (plugin->base_name);
  loopcost::register_trials (plugin->base_name);
  loopcost::register_limits (plugin->base_name);
  return 0;
}
