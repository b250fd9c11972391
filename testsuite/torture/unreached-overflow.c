// Signed overflow and oversized shifts lie only in iterations that never run.
// They must not be computed early, nor taken as proof that the loop is dead.
// { dg-final { stress-fires full-unroll partial-unroll exit-value } }
#include <limits.h>

#include "twin.h"

// The product overflows from i = 22.
TWIN (long long, late_product, (int stop), {
  long long s = 0;
  for (int i = 0; i < 40; i++)
    {
      if (i == stop)
        break;
      s += i * 100000000 / (i + 3);
    }
  return s;
})

// The shift is undefined from i = 11.
TWIN (unsigned, late_shift, (const char *more), {
  unsigned s = 0;
  for (int i = 0; i < 14 && more[i]; i++)
    s = s * 7 + (1 << 3 * i) % 1009;
  return s;
})

// An unrolled exit test of the form `i + 8 < to` or `i < to - 8` overflows.
TWIN (unsigned, near_the_limits, (int from, int to), {
  unsigned s = 1;
  _Pragma ("GCC unroll 8")
  for (int i = from; i < to; i++)
    s = s * 33 ^ i;
  return s;
})

// Every partial sum fits, but n * (n - 1) and from * n do not.
TWIN (int, partial_sums_fit, (int from, int n), {
  int s = 0;
  for (int i = 0; i < n; i++)
    s += from + i;
  return s;
})

// Three more steps of the unrolled loop, or 4 * step, would overflow.
TWIN (unsigned, long_stride, (int from, int to), {
  unsigned s = 0;
  _Pragma ("GCC unroll 4")
  for (int i = from; i < to; i += 600000000)
    s = s * 31 + i / 1000;
  return s;
})

int
main (void)
{
  for (int stop = 0; stop <= 22; stop++)
    SAME (late_product, stop);
  for (int k = 0; k <= 11; k++)
    SAME (late_shift, &"abcdefghijk"[k]);
  for (int k = 0; k < 20; k++)
    {
      SAME (near_the_limits, INT_MAX - k, INT_MAX);
      SAME (near_the_limits, INT_MIN, INT_MIN + k);
    }
  SAME (near_the_limits, INT_MAX, INT_MIN);
  CHECK (partial_sums_fit (0, 65536) == 2147450880);
  CHECK (partial_sums_fit (-65000, 130001) == 0);
  for (long long to = INT_MIN; to < 2000000000; to += 400000000)
    SAME (long_stride, INT_MIN, to);
  return 0;
}
