/* The pass for partial and runtime unrolling.  It runs after the vectoriser,
   whose work it must not spoil, and just before induction variables are
   chosen, which lets the copies share them.  */

#ifndef LOOPCOST_PASSES_UNROLL_H
#define LOOPCOST_PASSES_UNROLL_H

#include "pass.h"

namespace loopcost
{

extern const pass_definition unroll_pass;

} // namespace loopcost

#endif
