/* Sums of products.  A core with DSP instructions loads two 16-bit samples as
   one word, and adds two products in one instruction:

     sum += x[0] * h[0];
     sum += x[1] * h[1];          sum = smlad (WORD (x), WORD (h), sum);

   The terms may come in any order, be subtracted or doubled, or walk one array
   backwards.  Bytes are spread into halves first, and the distances between
   bytes go four at a time.  A chain that is written out, or that unrolling has
   made, is rewritten where it stands.  A loop gets a copy in front of it that
   does two or four iterations at once.  */

#ifndef LOOPCOST_OPT_MAC_MAC_H
#define LOOPCOST_OPT_MAC_MAC_H

#include "loop/straight-loop.h"
#include "opt/reshape/proposal.h"

namespace loopcost
{

extern const reshaping mac;

/* How many iterations of PLAIN it would take at once; 1 if it has no use for
   more.  */
unsigned iterations_for_mac (const straight_loop &plain);

} // namespace loopcost

#endif
