// The usual count decides whether unrolling pays, and promises nothing.
// { dg-do run { target arm } }
// { dg-options "-O2 -fno-branch-count-reg -fplugin-arg-loopcost-hwloop=off" }
// { dg-final { scan-remark {:13:.*optimized: .*unrolled by} } }
// { dg-final { scan-remark {:23:.*missed: .*not unrolled at run time} } }
#include "../reshape/arrays.h"
#define BLOCK 100

__attribute__ ((noipa)) unsigned
long_runs (const unsigned *x, int n, unsigned sum)
{
#pragma loopcost hot(50) trips(4 * BLOCK)
  for (int i = 0; i < n; i++)
    sum = sum * 3 ^ x[i];
  return sum;
}

// The same loop, as hot.
__attribute__ ((noipa)) unsigned
short_runs (const unsigned *x, int n, unsigned sum)
{
#pragma loopcost hot(50) trips(1)
  for (int i = 0; i < n; i++)
    sum = sum * 3 ^ x[i];
  return sum;
}

int
main (void)
{
  static unsigned words[40];
  scramble (words, sizeof words, 1);
  for (int n = 0; n < 40; n++)
    CHECK (long_runs (words, n, 1) == short_runs (words, n, 1));
}
