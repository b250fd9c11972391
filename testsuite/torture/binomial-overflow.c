// Closed forms divide a product of consecutive integers by k!. In 32 bits that
// product overflows long before the result: C(n,2) at n = 65537, C(n,3) at n =
// 1627.
// Vectorised for POWER9, widened_squares is wrong even without the plugin.
// { dg-additional-options "-fno-tree-loop-vectorize" { target powerpc } }
// { dg-final { stress-fires exit-value } }
#include <stdint.h>

#include "twin.h"

#define CHOOSE(name, type, result)                                            \
  TWIN (type, name, (uint32_t n), {                                           \
    type c2 = 0, c3 = 0, c4 = 0, c5 = 0;                                      \
    for (uint32_t i = 0; i < n; i++)                                          \
      c5 += c4, c4 += c3, c3 += c2, c2 += i;                                  \
    return result;                                                            \
  })
CHOOSE (choose2, uint32_t, c2)
CHOOSE (choose3, uint32_t, c3)
CHOOSE (choose4, uint32_t, c4)
CHOOSE (choose5, uint32_t, c5)
CHOOSE (choose4_narrow, uint16_t, c4)
CHOOSE (choose4_wide, uint64_t, c4)

// The square wraps in 32 bits before it is widened, so this is no polynomial.
TWIN (uint64_t, widened_squares, (uint32_t n), {
  uint64_t s = 0;
  for (uint32_t i = 0; i < n; i++)
    s += i * i;
  return s;
})

// The trip count is known at compile time.
TWIN (uint32_t, constant_count, (uint32_t s), {
  for (uint32_t i = 0; i < 65538; i++)
    s += i * i + i;
  return s;
})

int
main (void)
{
  static const uint32_t edge[]
      = { 2, 88, 258, 1627, 2955, 65537, 92683, 145056, 2642247 };
  CHECK (choose2 (65537) == 2147516416);
  CHECK (choose3 (1627) == 716490125);
  for (int t = 0; t < 9; t++)
    for (uint32_t n = edge[t] - 2; n <= edge[t] + 2; n++)
      {
        SAME (choose3, n);
        if (n > 200000)
          continue;
        SAME (choose2, n);
        SAME (choose4, n);
        SAME (choose5, n);
        SAME (choose4_narrow, n);
        SAME (choose4_wide, n);
        SAME (widened_squares, n);
      }
  SAME (constant_count, 5);
  return 0;
}
