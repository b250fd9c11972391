/* The index is cheap and contiguous; a table of it would stop vectorisation.
 */
#include "kernel.h"

void
kernel (const struct data *restrict in, struct data *restrict out)
{
  for (int i = 0; i < 64; i++)
    {
      int sum = 0;
      for (int tap = 0; tap < 64; tap++)
        sum += in->s16[1024 + tap] * in->s16[3 * i + (i >> 2) + tap];
      out->u32[i] = sum;
    }
}
