/* A 29-tap Q31 FIR filter that walks the signal backwards.  */
#include "kernel.h"

void
kernel (const int32_t *x, const int32_t *taps, int32_t *y, int count, int n)
{
  for (int i = 0; i < n; i++)
    {
      int64_t sum = 0;
      for (int k = 0; k < count; k++)
        sum += (int64_t)x[i - k] * taps[k];
      y[i] = sum >> 31;
    }
}

#ifdef DRIVER
static void
work (void *out)
{
  kernel (s32 + 32, s32 + 512, out, 29, 250);
}
#endif
