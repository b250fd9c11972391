// Each of 60 steps uses the previous value twice. Walked as a tree, for
// costing, evaluation or expansion, the expression has 2^60 nodes.
// { dg-final { stress-fires table exit-value } }
#include <stdint.h>

#include "twin.h"

#define TIMES5(step) step step step step step
#define TIMES60(step) TIMES5 (TIMES5 (step step) step step)

// Tempts a table.
TWIN (uint32_t, of_the_index, (const uint32_t *v), {
  uint32_t s = 0;
  for (uint32_t i = 0; i < 64; i++)
    {
      uint32_t x = i;
      TIMES60 (x = x * 0x9e3779b1 + (x >> 7);)
      s += v[i] * x;
    }
  return s;
})

// Tempts a closed form, of degree 2^60.
TWIN (uint32_t, polynomial, (uint32_t n), {
  uint32_t s = 0;
  for (uint32_t i = 0; i < n; i++)
    {
      uint32_t x = i;
      TIMES60 (x = x * (2 * x + 1);)
      s += x;
    }
  return s;
})

// The expression is invariant: it feeds the step and the trip count.
TWIN (uint32_t, in_the_bound, (uint32_t x), {
  uint32_t s = 0;
  TIMES60 (x = x * (2 * x + 1);)
  for (uint32_t i = 0; i < x % 100; i++)
    s += i * x;
  return s;
})

int
main (void)
{
  uint32_t v[64];
  for (int i = 0; i < 64; i++)
    v[i] = 2 * i + 1;
  SAME (of_the_index, v);
  for (uint32_t n = 0; n < 20; n++)
    {
      SAME (polynomial, n * n);
      SAME (in_the_bound, n);
    }
  return 0;
}
