/* Three loops that plain -O2 leaves as they are.  */

#include "example.h"

/* Once unrolled, the weights are constants and most terms vanish.  */
uint32_t
sparse_filter (const uint32_t *samples)
{
  static const uint32_t weights[32] = { [0] = 1, [9] = 4, [20] = 2, [31] = 1 };
  uint32_t sum = 0;
  for (int i = 0; i < 32; i++)
    sum += weights[i] * samples[i];
  return sum;
}

/* The index depends on nothing but i, so it can come from a table.  */
uint32_t
scrambled_sum (const uint32_t *samples)
{
  uint32_t sum = 0;
  for (int i = 0; i < SAMPLES; i++)
    sum += samples[(i * i % 251 + 9000 / (i + 40)) % SAMPLES];
  return sum;
}

/* A polynomial in n, which needs no loop.  */
uint32_t
sum_of_squares (const uint32_t *samples)
{
  const uint32_t n = 100 + samples[0] % 100;
  uint32_t sum = 0;
  for (uint32_t i = 0; i < n; i++)
    sum += i * i;
  return sum;
}
