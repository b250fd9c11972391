// An in-order core pays for every back edge, so an ordinary body is unrolled,
// as a person would: each pointer steps once, and the remainder uses it too.
// { dg-do run }
// { dg-require-effective-target arm }
// { dg-options "-O2 -mcpu=cortex-m4 -fplugin-arg-loopcost-unroll-max-count=4" }
// { dg-final { scan-remark {unrolled by 4 \(run-time trip count} } }
// { dg-final { scan-assembler-times {\tadds?\tr\d+, r\d+, #16\n} 3 } }
// { dg-final { scan-assembler-times {, \[r\d+\], #4\n} 3 } }
#include "../../torture/twin.h"

TWIN (void, add, (int *d, const int *a, const int *b, unsigned n), {
  while (n--)
    *d++ = *a++ + *b++;
})

__attribute__ ((optimize ("O0"))) int
main (void)
{
  for (unsigned n = 0; n < 14; n++)
    {
      int got[32], expected[32];
      for (int i = 0; i < 32; i++)
        got[i] = expected[i] = rand () % 999;
      add (got + 1, got, got + 16, n);
      add_ref (expected + 1, expected, expected + 16, n);
      CHECK (!__builtin_memcmp (got, expected, sizeof got));
    }
}
