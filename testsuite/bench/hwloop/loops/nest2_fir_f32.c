// Nest of 2: float FIR filter with n outputs and 12 taps, both known only at
// run time.
#include "hwloop.h"

OPAQUE void
kernel (float *out, const float *in, const float *h, int taps, int n)
{
  for (int i = 0; i < n; i++)
    {
      float sum = 0;
      for (int k = 0; k < taps; k++)
        sum += h[k] * in[i + k];
      out[i] = sum;
    }
}

unsigned
run (int n)
{
  static float in[LEN + 12], h[12], out[LEN];
  FILL_FLOATS (in);
  FILL_FLOATS (h);
  FILL_FLOATS (out);
  kernel (out, in, h, 12, n);
  return HASH (out);
}
