/* The rows of an 8x8 DCT, written straight from its definition.  */
#include "kernel.h"

void
kernel (const struct data *restrict in, struct data *restrict out)
{
  for (int row = 0; row < 8; row++)
    for (int u = 0; u < 8; u++)
      {
        float sum = 0;
        for (int x = 0; x < 8; x++)
          sum += in->f32[8 * row + x]
                 * (float)cos ((2 * x + 1) * u * M_PI / 16);
        out->f32[8 * row + u] = sum;
      }
}
