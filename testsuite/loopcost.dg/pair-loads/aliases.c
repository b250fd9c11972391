// Loads move together, but not past a store that may change what they read.
// { dg-do run }
// { dg-require-effective-target arm }
// { dg-options "-O2 -g -fcompare-debug -mcpu=cortex-m4 -fno-schedule-insns2 -fplugin-arg-loopcost-unroll-runtime=off" }
// { dg-final { scan-remark {loads moved next to each other} } }
#include "../../torture/twin.h"

TWIN (int, mix, (int *y, const int *a, const int *b, const int *c, int n), {
  int sum = 0;
  for (int i = 0; i < n; i++)
    {
      int first = a[i] * 77;
      y[i] = (first >> 3) ^ (b[2 * i] + 5) * (a[i + 9] | 1);
      sum += c[i] * (c[i + 5] ^ first);
    }
  return sum;
})

int
main (void)
{
  for (int apart = 0; apart < 3; apart++)
    {
      int got[40], expected[40];
      for (int i = 0; i < 40; i++)
        got[i] = expected[i] = rand () % 3;
      CHECK (mix (got + apart, got + 20, got + 9, got, 4)
             == mix_ref (expected + apart, expected + 20, expected + 9,
                         expected, 4));
      CHECK (!__builtin_memcmp (got, expected, sizeof got));
    }
}
