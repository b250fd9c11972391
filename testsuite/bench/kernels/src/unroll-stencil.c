/* A 5x5 filter with constant, partly zero weights; once unrolled, the pixel
 * loop vectorises.  */
#include "kernel.h"

static const int weight[5][5] = { { 0, 0, -1, 0, 0 },
                                  { 0, -1, -2, -1, 0 },
                                  { -1, -2, 16, -2, -1 },
                                  { 0, -1, -2, -1, 0 },
                                  { 0, 0, -1, 0, 0 } };

void
kernel (const struct data *restrict in, struct data *restrict out)
{
  for (int y = 0; y < 16; y++)
    for (int x = 0; x < 64; x++)
      {
        int sum = 0;
        for (int dy = 0; dy < 5; dy++)
          for (int dx = 0; dx < 5; dx++)
            sum += weight[dy][dx] * in->u8[68 * (y + dy) + x + dx];
        out->s16[64 * y + x] = sum;
      }
}
