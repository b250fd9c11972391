/* The entry point: checks the compiler, reads the options and places the
   passes.  */

#include "command-line.h"
#include "gcc.h"
#include "options.h"
#include "passes/pass.h"
#include "version-check.h"

__attribute__ ((visibility ("default"))) int plugin_is_GPL_compatible;

__attribute__ ((visibility ("default"))) int
plugin_init (plugin_name_args *plugin, plugin_gcc_version *version)
{
  if (!loopcost::check_compiler (*plugin, *version)
      || !loopcost::read_options (*plugin))
    return 1;
  return 0;
}
