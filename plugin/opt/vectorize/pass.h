/* Lets GCC vectorise chosen loops under its cheap cost model, where -O2 uses
   the very cheap one.  GCC's vectoriser does all the work and all the proving;
   one pass before it marks the loops, and one after it reports what became of
   them.  */

#ifndef LOOPCOST_OPT_VECTORIZE_PASS_H
#define LOOPCOST_OPT_VECTORIZE_PASS_H

#include "gcc/pass.h"

namespace loopcost
{

extern const pass_definition choose_vectors_pass;
extern const pass_definition confirm_vectors_pass;

} // namespace loopcost

#endif
