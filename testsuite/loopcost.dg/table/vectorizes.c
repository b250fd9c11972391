// With bytes there would be 16 lanes, which do not divide 100.
// { dg-do run }
// { dg-require-effective-target x86 }
// { dg-options "-O2 -fplugin-arg-loopcost-unroll=off -fplugin-arg-loopcost-vectorize=off" }
// { dg-final { scan-remark {a table of 100 4-byte entries} } }
// { dg-final { scan-assembler paddd } }
#include "../../torture/twin.h"

TWIN (void, bias, (int *x), {
  for (int i = 0; i < 100; i++)
    x[i] += (i + 40) / 3 % 11;
})

int
main (void)
{
  static int got[100], expected[100];
  bias (got);
  bias_ref (expected);
  CHECK (!__builtin_memcmp (got, expected, sizeof got));
}
