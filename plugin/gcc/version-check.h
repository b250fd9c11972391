/* Refuses a compiler other than the one the plugin was built for.  */

#ifndef LOOPCOST_GCC_VERSION_CHECK_H
#define LOOPCOST_GCC_VERSION_CHECK_H

#include "gcc.h"

namespace loopcost
{

/* Whether RUNNING is the compiler whose headers the plugin was built with;
   if not, gives an error that names both.  Until this has said yes, any of
   GCC's functions may be missing and any structure may differ, so nothing may
   use them earlier, not even the constructor of a global.  */
bool check_compiler (const plugin_name_args &plugin,
                     const plugin_gcc_version &running);

} // namespace loopcost

#endif
