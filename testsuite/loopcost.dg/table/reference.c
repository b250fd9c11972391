// The example of the original work: 36 x 18 bytes, with 95 at [0][2].
// { dg-do run }
// { dg-options "-O2 -fplugin-arg-loopcost-unroll=off" }
// { dg-final { scan-remark {a table of 36 x 18 1-byte entries} } }
// { dg-final { scan-assembler {_table_0:\s+.byte\s+19\s+.byte\s+57\s+.byte\s+95\s} } }
#include "../../torture/twin.h"

TWIN (unsigned, imdct, (const unsigned *cos_table), {
  unsigned sum = 0;
  for (int p = 0; p < 36; p++)
    for (int m = 0; m < 18; m++)
      sum += cos_table[((2 * p + 1 + 18) * (2 * m + 1)) % 144];
  return sum;
})

int
main (void)
{
  unsigned cos_table[144];
  for (int i = 0; i < 144; i++)
    cos_table[i] = rand ();
  SAME (imdct, cos_table);
}
