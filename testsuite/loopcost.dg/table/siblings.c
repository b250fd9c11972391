// Two loops whose values differ by a constant read one table, and a loop with
// a table can still be unrolled.
// { dg-do run }
// { dg-options "-O2 -fplugin-arg-loopcost-unroll-threshold=20 -fplugin-arg-loopcost-unroll-partial-threshold=60" }
// { dg-additional-options "-mcpu=cortex-m4" { target arm } }
// { dg-final { scan-remark {a table of 90 1-byte entries \(shared\)} } }
// { dg-final { scan-assembler-times {__loopcost_table_\d+:} 1 } }
// { dg-final { scan-remark {unrolled by \d+ \(90 iterations} { target arm } } }
#include "../../torture/twin.h"

TWIN (unsigned, twice, (const unsigned char *x), {
  unsigned sum = 0;
  for (int i = 0; i < 90; i++)
    sum = sum * 3 + x[i * i * 7 % 101];
  for (int i = 0; i < 90; i++)
    sum = sum * 5 + (i * i * 7 % 101 + 40) * x[i];
  return sum;
})

int
main (void)
{
  unsigned char x[101];
  for (int i = 0; i < 101; i++)
    x[i] = rand ();
  SAME (twice, x);
}
