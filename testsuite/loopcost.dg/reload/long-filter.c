// A window of 20 samples has no registers, and one of 3 has.
// { dg-do run }
// { dg-require-effective-target arm }
// { dg-options "-O2 -mcpu=cortex-m4" }
// { dg-final { scan-remark-times {optimized: .*its window is loaded afresh} 1 } }
#include "../../torture/twin.h"

#define TAPS4(k) x[i + k] * 3 + x[i + k + 1] * 5 - x[i + k + 2] * x[i + k + 3]

TWIN (void, long_filter, (int *restrict y, const short *x, int n), {
  for (int i = 0; i < n; i++)
    y[i] = TAPS4 (0) + TAPS4 (4) + TAPS4 (8) + TAPS4 (12) + TAPS4 (16);
})

void
short_filter (int *restrict y, const short *x, int n)
{
  for (int i = 0; i < n; i++)
    y[i] = x[i] + x[i + 1] * x[i + 2];
}

int
main (void)
{
  short x[40];
  int got[20], expected[20];
  for (int i = 0; i < 40; i++)
    x[i] = rand () % 999;
  long_filter (got, x, 20);
  long_filter_ref (expected, x, 20);
  CHECK (!__builtin_memcmp (got, expected, sizeof got));
}
