// The trip count needs a division by the run-time stride, too dear to emit
// unasked. Wanted: under the pragma it is computed, and eight copies share one
// exit test.
// { dg-do run }
// { dg-final { scan-remark {optimized: loopcost: .*unrolled.*\m8\M} } }
#include <stdint.h>

__attribute__ ((noipa)) uint32_t
subject (const uint32_t *cell, long n, long stride)
{
  uint32_t total = 0;
  if (stride <= 0)
    return 0;
#pragma GCC unroll 8
  for (long k = 0; k < n; k += stride)
    total += cell[k];
  return total;
}

__attribute__ ((optimize ("O0"), noinline)) static uint32_t
reference (const uint32_t *cell, long n, long stride)
{
  uint32_t total = 0;
  for (long k = 0; k < n; k += stride)
    total += cell[k];
  return total;
}

__attribute__ ((optimize ("O0"))) int
main (void)
{
  static const long count[] = { 0, 1, 9, 3999, 4000 };
  static uint32_t cell[4000];
  for (uint32_t k = 0; k < 4000; k++)
    cell[k] = k * 0x9e3779b1;
  for (long stride = 2; stride < 8; stride++)
    for (int t = 0; t < 5; t++)
      if (subject (cell, count[t], stride)
          != reference (cell, count[t], stride))
        return 1;
  return 0;
}
