/* A matrix product in single precision, at two sizes.  */
#include "kernel.h"

void
kernel (const float *a, const float *b, float *c, int rows, int inner,
        int columns)
{
  for (int r = 0; r < rows; r++)
    for (int j = 0; j < columns; j++)
      {
        float sum = 0;
        for (int k = 0; k < inner; k++)
          sum += a[r * inner + k] * b[k * columns + j];
        c[r * columns + j] = sum;
      }
}

#ifdef DRIVER
static void
work (void *out)
{
  kernel (f32, f32 + 512, out, 16, 18, 20);
  for (int i = 0; i < 40; i++)
    kernel (f32 + i, f32 + 512, (float *)out + 400 + 9 * i, 3, 3, 3);
}
#endif
