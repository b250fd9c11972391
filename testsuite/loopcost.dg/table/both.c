// One planner weighs both: a table for the nest, and its inner loop unrolled.
// { dg-do run }
// { dg-final { scan-remark {:11:.*a table of 150 x 6 1-byte entries} } }
// { dg-final { scan-remark {:12:.*unrolled fully \(6 iterations} { target { ! powerpc } } } }
#include <stdlib.h>

__attribute__ ((noipa)) void
transform (int *restrict out, const short *in, const short *cosine)
{
  for (int row = 0; row < 4; row++)
    for (int p = 0; p < 150; p++)
      for (int m = 0; m < 6; m++)
        out[150 * row + p] += in[m] * cosine[(2 * p + 19) * (2 * m + 1) % 144];
}

__attribute__ ((optimize ("O0"))) int
main (void)
{
  static int out[600];
  short in[6], cosine[144];
  for (int i = 0; i < 144; i++)
    in[i % 6] = rand () % 999, cosine[i] = rand () % 999;
  transform (out, in, cosine);
  for (int i = 0; i < 600; i++)
    for (int m = 0; m < 6; m++)
      out[i] -= in[m] * cosine[(2 * (i % 150) + 19) * (2 * m + 1) % 144];
  for (int i = 0; i < 600; i++)
    if (out[i])
      return 1;
}

// { dg-additional-options "-fplugin-arg-loopcost-helium=off" }
