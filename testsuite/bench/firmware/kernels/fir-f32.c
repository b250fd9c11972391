/* A 31-tap FIR filter in single precision.  */
#include "kernel.h"

void
kernel (const float *x, const float *taps, float *y, unsigned count,
        unsigned n)
{
  for (unsigned i = 0; i < n; i++)
    {
      float sum = 0;
      for (unsigned k = 0; k < count; k++)
        sum += x[i + k] * taps[k];
      y[i] = sum;
    }
}

#ifdef DRIVER
static void
work (void *out)
{
  kernel (f32, f32 + 512, out, 31, 250);
}
#endif
