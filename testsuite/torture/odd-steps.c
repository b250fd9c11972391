// Negative and odd steps, != and <= exits, and indices that wrap on purpose:
// the trip count is not (end - start) / step, and the index is not the trip
// number.
// { dg-final { stress-fires full-unroll partial-unroll table exit-value } }
#include <limits.h>
#include <stdint.h>

#include "twin.h"

TWIN (unsigned, down_by_seven, (const unsigned *v), {
  unsigned s = 0;
  for (int i = 100; i >= -101; i -= 7)
    s = s * 3 + v[(i + 200) % 31] * (i / 9 + i % 11);
  return s;
})

TWIN (int, inclusive_bound, (int from, int to), {
  int s = 0;
  for (int i = from; i <= to; i += 3)
    s += i * i - 5 * i;
  return s;
})

// The index laps its type several times before it meets `to`.
TWIN (uint32_t, laps, (uint16_t from, uint16_t to), {
  uint32_t s = 0, trips = 0;
  for (uint16_t i = from; i != to; i += 11)
    s += trips++;
  return s;
})

TWIN (unsigned, down_through_zero, (unsigned from), {
  unsigned s = 0;
  for (unsigned i = from; i < 1000; i -= 5)
    s += i * i;
  return s;
})

// Nine trips, five of which wrap.
TWIN (unsigned, huge_step, (unsigned s), {
  for (unsigned i = 0; i != 9 * 0x9e3779b1; i += 0x9e3779b1)
    s = s * 5 + i % 1000 + i / 77777;
  return s;
})

TWIN (unsigned, pointer_down, (const unsigned *v, int n), {
  unsigned s = 0;
  _Pragma ("GCC unroll 3")
  for (const unsigned *p = v + 2 * n; p != v; p -= 2)
    s = s * 3 + p[-1];
  return s;
})

int
main (void)
{
  unsigned v[32];
  for (int i = 0; i < 32; i++)
    v[i] = i * 0x9e3779b1 + 1;
  SAME (down_by_seven, v);
  SAME (huge_step, 1);
  for (int k = 0; k <= 16; k++)
    {
      SAME (inclusive_bound, -4, k - 8);
      SAME (inclusive_bound, -500, 400 + k);
      SAME (laps, 65530, k);
      SAME (down_through_zero, k);
      SAME (down_through_zero, 990 + k);
      SAME (pointer_down, v, k);
    }
  SAME (down_through_zero, UINT_MAX);
  return 0;
}
