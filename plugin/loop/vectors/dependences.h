/* Whether memory lets several iterations of a loop run at once.  Vectors make
   each access for all their lanes before the next access, so in

     m[i] = m[i + 1];         m[i + 1] = m[i];         y[i] = x[i];

   the first is right, the second is wrong, and the third is right unless y
   lies just above x, which a test can rule out.  */

#ifndef LOOPCOST_LOOP_VECTORS_DEPENDENCES_H
#define LOOPCOST_LOOP_VECTORS_DEPENDENCES_H

#include "loop/overlap.h"
#include "loop/vectors/iterations.h"

namespace loopcost
{

/* Why the job of PLAN cannot be done so many LANES at a time, and from its
   last lane to its first if it IS_REVERSED.  If it can, that is once TEST has
   passed.  */
std::optional<refusal> separate_lanes (const vector_loop &plan, unsigned lanes,
                                       bool is_reversed, overlap_test &test);

/* Has TEST see that the accesses A and B never meet in an entry into NEST.
   Returns whether it can.  */
bool keep_apart (gimple *a, gimple *b, class loop *nest, overlap_test &test);

} // namespace loopcost

#endif
