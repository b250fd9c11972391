// -O2 declines these for needing an epilogue or a test for overlap.
// { dg-do run }
// { dg-require-effective-target x86 }
// { dg-options "-O2 -Wall" }
// { dg-final { scan-remark {optimized: loopcost: vectorised with an epilogue} { target { ! gcc15 } } } }
// { dg-final { scan-remark {vectorised with a test for overlap} } }
// { dg-final { scan-remark {not vectorised: the loop is cold} } }
// { dg-final { scan-assembler-times pmaddwd 1 { target { ! gcc15 } } } }
#include "../../torture/twin.h"

TWIN (int, dot, (const short *a, const short *b, int n), {
  int sum = 0;
  for (int i = 0; i < n; i++)
    sum += a[i] * b[i];
  return sum;
})

TWIN (void, add, (short *to, const short *from, int n), {
  for (int i = 0; i < n; i++)
    to[i] ^= from[i];
})

__attribute__ ((cold)) void
seldom (short *x, const short *y, int n)
{
  for (int i = 0; i < n; i++)
    x[i] += y[i];
}

int
main (void)
{
  short got[64], expected[64];
  for (int i = 0; i < 64; i++)
    got[i] = expected[i] = rand () % 1000;
  for (int n = 0; n < 40; n++)
    {
      SAME (dot, got, got + 9, n);
      add (got + n % 20, got + 10, n);
      add_ref (expected + n % 20, expected + 10, n);
      CHECK (!__builtin_memcmp (got, expected, sizeof got));
    }
}
