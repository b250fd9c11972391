/* From GCC's command line to loopcost's options.  */

#ifndef LOOPCOST_COMMAND_LINE_H
#define LOOPCOST_COMMAND_LINE_H

#include "gcc.h"

namespace loopcost
{

/* Fill in the options from the arguments of PLUGIN.  Gives an error for each
   bad one, and returns whether there were none.  */
bool read_options (const plugin_name_args &plugin);

} // namespace loopcost

#endif
