// Each quotient is undefined at one index (x / 0 or INT_MIN / -1), which a
// guard skips. Tables, folded copies and trip counts must not evaluate it
// there.
// { dg-final { stress-fires full-unroll partial-unroll table } }
#include <limits.h>

#include "twin.h"

TWIN (unsigned, zero_divisor, (const unsigned *v), {
  unsigned s = 0;
  for (int i = -20; i < 20; i++)
    if (i != 0)
      s += v[i + 20] * (100000 / i + 77777 % i);
  return s;
})

TWIN (unsigned, min_by_minus_one, (const unsigned *v), {
  unsigned s = 0;
  for (int i = -7; i < 5; i++)
    s = s * 3 + v[i + 7] + (i == 0 || i == -1 ? 9 : INT_MIN / i ^ INT_MIN % i);
  return s;
})

// Only the data keeps indices 32 and 33 away from the division.
TWIN (unsigned long long, guarded_by_data, (const unsigned *v), {
  unsigned long long s = 0;
  for (int i = 0; i < 40; i++)
    if (v[i])
      s = s * 5 + LLONG_MIN / (i - 33);
  return s;
})

// The invariant division may trap, so it cannot move above its guard.
TWIN (unsigned, invariant_quotient, (int a, int b, int n), {
  unsigned s = 0;
  for (int i = 0; i < n; i++)
    s += (unsigned)(a / b) * i;
  return s;
})

// A zero stride is legal when the loop is not entered or leaves by the break.
TWIN (unsigned, zero_stride, (const unsigned *v, unsigned n, unsigned stride),
      {
        unsigned s = 0, budget = 9;
        _Pragma ("GCC unroll 4")
        for (unsigned i = 0; i < n; i += stride)
          {
            s = s * 3 + v[i];
            if (!--budget)
              break;
          }
        return s;
      })

int
main (void)
{
  unsigned v[40];
  for (int i = 0; i < 40; i++)
    v[i] = i == 32 || i == 33 ? 0 : i * 7 + 1;
  SAME (zero_divisor, v);
  SAME (min_by_minus_one, v);
  SAME (guarded_by_data, v);
  SAME (invariant_quotient, 100, 7, 50);
  SAME (invariant_quotient, 1, 0, 0);
  SAME (invariant_quotient, INT_MIN, -1, -3);
  for (unsigned stride = 0; stride < 7; stride++)
    {
      SAME (zero_stride, v, 0, stride);
      SAME (zero_stride, v, 40, stride);
    }
  return 0;
}
