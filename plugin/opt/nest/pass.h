/* The pass that gives loop nests tables and unrolls them fully.  It runs just
   after inlining, ahead of GCC's own unroller, so that all of GCC's scalar
   passes get to clean up after it.  */

#ifndef LOOPCOST_OPT_NEST_PASS_H
#define LOOPCOST_OPT_NEST_PASS_H

#include "gcc/pass.h"

namespace loopcost
{

extern const pass_definition nests_pass;

} // namespace loopcost

#endif
