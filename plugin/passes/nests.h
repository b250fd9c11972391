/* The pass that gives loop nests tables and unrolls them fully.  It runs just
   after inlining, ahead of GCC's own unroller, so that all of GCC's scalar
   passes get to clean up after it.  */

#ifndef LOOPCOST_PASSES_NESTS_H
#define LOOPCOST_PASSES_NESTS_H

#include "pass.h"

namespace loopcost
{

extern const pass_definition nests_pass;

} // namespace loopcost

#endif
