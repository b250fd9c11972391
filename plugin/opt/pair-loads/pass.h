/* The pass that pairs loads.  It runs after GCC's last scheduling.  */

#ifndef LOOPCOST_OPT_PAIR_LOADS_PASS_H
#define LOOPCOST_OPT_PAIR_LOADS_PASS_H

#include "gcc/pass.h"

namespace loopcost
{

extern const pass_definition pair_loads_pass;

} // namespace loopcost

#endif
