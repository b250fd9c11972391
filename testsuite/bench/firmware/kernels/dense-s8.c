/* A fully connected layer of a quantised network.  */
#include "kernel.h"

void
kernel (const int8_t *x, const int8_t *weights, const int32_t *bias, int8_t *y,
        int32_t offset, int32_t scale, int inputs, int outputs)
{
  for (int o = 0; o < outputs; o++)
    {
      int32_t sum = bias[o] >> 12;
      for (int i = 0; i < inputs; i++)
        sum += (x[i] + offset) * weights[o * inputs + i];
      y[o] = clamp (((int64_t)sum * scale + (1 << 30)) >> 31, -128, 127);
    }
}

#ifdef DRIVER
static void
work (void *out)
{
  kernel (s8, s8 + 128, s32, out, 5, 2000000, 100, 30);
}
#endif
