/* A 32-tap Q15 FIR filter with a 64-bit sum.  */
#include "kernel.h"

void
kernel (const int16_t *x, const int16_t *taps, int16_t *y, unsigned count,
        unsigned n)
{
  while (n--)
    {
      const int16_t *sample = x++, *tap = taps;
      int64_t sum = 0;
      for (unsigned left = count; left > 0; left--)
        sum += (int32_t)*sample++ * *tap++;
      *y++ = clamp (sum >> 15, -32768, 32767);
    }
}

#ifdef DRIVER
static void
work (void *out)
{
  kernel (s16, s16 + 512, out, 32, 250);
}
#endif
