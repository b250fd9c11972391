// The README's example.  Every entry rounds to one float, whatever the last
// bits of the cosine.  The ends of a Hann window and the peak of a sine in
// fixed point do not.
// { dg-do run }
// { dg-final { scan-remark-times {optimized: .*as a table of 512 4-byte entries} 1 } }
// { dg-final { scan-remark-times {no table: a result could differ .* table-math=on it saves} 2 } }
#include "../../torture/twin.h"
#include <math.h>
#include <string.h>

TWIN (void, hamming, (float *restrict out, const float *in), {
  for (int i = 0; i < 512; i++)
    out[i] = in[i] * (float)(0.54 - 0.46 * cos (2 * M_PI * i / 511));
})

void
hann (float *restrict out, const float *in)
{
  for (int i = 0; i < 512; i++)
    out[i] = in[i] * (float)(0.5 - 0.5 * cos (2 * M_PI * i / 511));
}

void
mix (int *samples)
{
  for (int i = 0; i < 512; i++)
    samples[i] *= (int)(32767 * sin (2 * M_PI * i / 512));
}

int
main (void)
{
  static float in[512], got[512], expected[512];
  for (int i = 0; i < 512; i++)
    in[i] = rand () % 1000;
  hamming (got, in);
  hamming_ref (expected, in);
  CHECK (!memcmp (got, expected, sizeof got));
}
