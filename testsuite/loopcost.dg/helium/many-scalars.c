/* The eight taps and both pointers are spilled before the loop, so GCC has to
   reload more operands than there are low registers.  */
// { dg-do run { target arm_mve } }
// { dg-final { scan-remark {vectorised for Helium} } }
#include "../../torture/twin.h"

#define TAPS(f) f (0) f (1) f (2) f (3) f (4) f (5) f (6) f (7)
#define LOAD(k) const int h##k = h[k];
#define PRODUCT(k) +(x[i + k] * h##k >> 4)
#define SPILL_ALL                                                             \
  __asm__ volatile("" ::                                                      \
                       : "r0", "r1", "r2", "r3", "r4", "r5", "r6", "r8",      \
                         "r9", "r10", "r11", "r12", "lr")

__attribute__ ((noipa)) void
filter (short *restrict y, const short *x, const signed char *h, int n)
{
  TAPS (LOAD)
  SPILL_ALL;
#pragma loopcost helium(force)
  for (int i = 0; i < n; i++)
    y[i] = 0 TAPS (PRODUCT);
  SPILL_ALL;
}

int
main (void)
{
  static const signed char h[8] = { 3, -100, 7, 45, -1, 127, -128, 9 };
  short x[40], y[32];
  for (int i = 0; i < 40; i++)
    x[i] = i * 7919;
  TAPS (LOAD)
  filter (y, x, h, 29);
  for (volatile int i = 0; i < 29; i++)
    CHECK (y[i] == (short)(0 TAPS (PRODUCT)));
  return 0;
}
