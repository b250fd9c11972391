/* The passes round GCC's predictive commoning that keep loops from it.  */

#ifndef LOOPCOST_OPT_RELOAD_PASS_H
#define LOOPCOST_OPT_RELOAD_PASS_H

#include "gcc/pass.h"

namespace loopcost
{

extern const pass_definition hide_windows_pass;
extern const pass_definition show_windows_pass;

} // namespace loopcost

#endif
