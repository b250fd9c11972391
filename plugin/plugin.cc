/* The entry point: checks the compiler, reads the options and places the
   passes.  */

#include "command-line.h"
#include "directives/directives.h"
#include "gcc.h"
#include "options.h"
#include "passes/hardware-loop.h"
#include "passes/pass.h"
#include "report/report.h"
#include "version-check.h"

__attribute__ ((visibility ("default"))) int plugin_is_GPL_compatible;

__attribute__ ((visibility ("default"))) int
plugin_init (plugin_name_args *plugin, plugin_gcc_version *version)
{
  if (!loopcost::check_compiler (*plugin, *version)
      || !loopcost::read_options (*plugin))
    return 1;
  loopcost::register_report (plugin->base_name);
  loopcost::register_directives (plugin->base_name);
  loopcost::add_hardware_loop_passes ();
  return 0;
}
