/* The passes for partial and runtime unrolling.  They run after the
   vectoriser, whose work they must not spoil.  */

#ifndef LOOPCOST_OPT_PARTIAL_UNROLL_PASS_H
#define LOOPCOST_OPT_PARTIAL_UNROLL_PASS_H

#include "gcc/pass.h"

namespace loopcost
{

/* Notes the counts, just before ivopts.  */
extern const pass_definition count_pass;

/* Unrolls once ivopts has chosen the pointers that a loop and its copies will
   share.  Where there are hardware loops it has to run before, since those are
   counted then.  */
extern const pass_definition unroll_before_ivopts_pass;
extern const pass_definition unroll_after_ivopts_pass;

} // namespace loopcost

#endif
