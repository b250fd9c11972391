/* Keeps GCC from misjudging a signed copy of a counter that wraps.

     offset = PHI <-126, (signed char) --counter>

   In a loop that is unrolled by 4, this goes -126, 126, 122, and so wraps only
   at first.  GCC's simplify_peeled_chrec then takes it for a signed variable
   that steps by -4 and never wraps, and ivopts widens it.  */

#ifndef LOOPCOST_OPT_PARTIAL_UNROLL_WRAPPING_PHIS_H
#define LOOPCOST_OPT_PARTIAL_UNROLL_WRAPPING_PHIS_H

#include "gcc.h"

namespace loopcost
{

/* Make each such PHI of LOOP unsigned, and convert its result back.  */
void make_wrapping_phis_unsigned (class loop *loop);

} // namespace loopcost

#endif
