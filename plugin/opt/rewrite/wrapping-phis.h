/* Keeps GCC from misjudging a signed copy of a counter that wraps.

     offset = PHI <-126, (signed char) --counter>

   In a loop that is unrolled by 4, this goes -126, 126, 122, and so wraps only
   at first.  GCC's simplify_peeled_chrec then takes it for a signed variable
   that steps by -4 and never wraps, and ivopts widens it.  The same befalls
   one whose first step wraps, once a new test has bounded its loop.  */

#ifndef LOOPCOST_OPT_REWRITE_WRAPPING_PHIS_H
#define LOOPCOST_OPT_REWRITE_WRAPPING_PHIS_H

#include "gcc.h"

namespace loopcost
{

/* Make each such PHI of LOOP unsigned, and convert its result back.  */
void make_wrapping_phis_unsigned (class loop *loop);

/* The same in all loops, for the PHIs whose first step may wrap.  */
void make_early_wraps_unsigned ();

} // namespace loopcost

#endif
