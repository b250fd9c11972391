// Remainders and quotients of the counter fold, at every count.
// { dg-do run }
// { dg-options "-O2 -g -fcompare-debug -fplugin-arg-loopcost-stress -fplugin-arg-loopcost-helium=off" }
// { dg-final { scan-remark {optimized: .*unrolled by 8, the period} } }
// { dg-final { scan-remark {optimized: .*unrolled by 3, the period} } }
#include "arrays.h"

TWIN (int, gather_bits, (uint8_t * bits, const uint8_t *x, int n), {
  for (int i = 0; i < n; i++)
    bits[i / 8] ^= (x[i] & 1) << i % 8;
  return 0;
})

TWIN (int, weigh, (const uint8_t *x, const uint8_t *weights, int n), {
  int sum = 0;
  for (int i = 2; i < n; i++)
    sum += x[i] * weights[i % 3];
  return sum;
})

int
main (void)
{
  static uint8_t a[64];
  scramble (a, sizeof a, 1);
  for (int n = 0; n < 40; n++)
    {
      SAME_ON (a, gather_bits, a + n, a + 8, n);
      SAME (weigh, a, a + 50, n);
    }
}
