/* A 3 x 3 depthwise convolution of a quantised network.  */
#include "kernel.h"

void
kernel (const int8_t *x, const int8_t *weights, int8_t *y, int side,
        int channels, int window)
{
  for (int row = 0; row + window <= side; row++)
    for (int column = 0; column + window <= side; column++)
      for (int c = 0; c < channels; c++)
        {
          int32_t sum = 0;
          for (int i = 0; i < window; i++)
            for (int j = 0; j < window; j++)
              sum += x[((row + i) * side + column + j) * channels + c]
                     * weights[(i * window + j) * channels + c];
          *y++ = clamp (sum >> 8, -128, 127);
        }
}

#ifdef DRIVER
static void
work (void *out)
{
  kernel (s8, s8 + 3000, out, 10, 16, 3);
}
#endif
