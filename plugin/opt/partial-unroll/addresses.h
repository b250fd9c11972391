/* Gives the copies of an access constant offsets from one pointer:

     x = *p; p += 4;                x = p[0];
     y = *p; p += 4;                y = p[1]; p += 8;

   ivopts has chosen the pointers for the rolled loop, so the unrolled one and
   its remainder keep them in the same registers.  */

#ifndef LOOPCOST_OPT_PARTIAL_UNROLL_ADDRESSES_H
#define LOOPCOST_OPT_PARTIAL_UNROLL_ADDRESSES_H

#include "gcc.h"

namespace loopcost
{

/* LOOP has been unrolled, and is in SSA form again.  */
void share_addresses (class loop *loop);

} // namespace loopcost

#endif
