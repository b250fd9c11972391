/* The inner loop touches no memory and is the same in every round.  Hoisted
   above its test, it would count from LOW up to a lesser HIGH.  */
// { dg-do run { target arm_mve } }
// { dg-additional-options "-fplugin-arg-loopcost-exit-value=off -fplugin-arg-loopcost-unroll=off" }
// { dg-final { scan-remark {vectorised for Helium} } }
// { dg-final { scan-assembler {\nsquares:.*\tb(cs|cc|hi|ls)\t.*\tdlstp} } }
#include "../../torture/twin.h"

TWIN (long long, squares, (unsigned low, unsigned high, const int *x, int n), {
  long long sum = 0;
  for (int round = 0; round < n; round++)
    {
      sum += x[round];
      for (unsigned i = low; i < high; i++)
        sum -= (long long)(int)i * (int)i;
    }
  return sum;
})

int
main (void)
{
  static const int x[] = { 3, 1, 4 };
  for (unsigned low = 0; low < 12; low++)
    for (unsigned high = 0; high < 12; high++)
      SAME (squares, low, high, x, 3);
  return 0;
}
