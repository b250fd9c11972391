/* A count of 2^32 is 0 in lr, where le would run the body once.  Nothing
   bounds these loops, so their counts are checked.  */
/* { dg-do run { target arm_lob } } */
/* { dg-options "-O2 -fchecking=2 -fplugin-arg-loopcost-unroll=off" } */

#include "hwloop.h"

TWINS (at_least_once, (unsigned n), {
  unsigned x = 1;
  do
    {
      x = x * 5 + 1;
      if (unlikely (x % 1024 == 0))
        break;
    }
  while (--n);
  return x;
})

TWINS (wide, (uint64_t n), {
  unsigned x = 1;
  for (; n; n--)
    {
      x = x * 5 + 1;
      if (unlikely (x % 1024 == 0))
        break;
    }
  return x;
})

PLAIN int
main (void)
{
  for (int low = -3; low <= 3; low++)
    for (int shift = 30; shift < 34; shift++)
      {
        AGREE (at_least_once, (1ULL << shift) + low);
        AGREE (wide, (1ULL << shift) + low);
        AGREE (wide, low);
      }
  return 0;
}

/* { dg-final { scan-remark-times "hardware loop .* with a run-time check" 2 { target { ! gcc14 } } } } */
/* GCC 14 takes one iteration out of the first, whose count then fits. */
/* { dg-final { scan-remark-times "hardware loop .* with a run-time check" 1 { target gcc14 } } } */
