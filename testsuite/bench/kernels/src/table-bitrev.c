/* FFT input reordering: an inner loop computes the index from the outer
 * counter.  */
#include "kernel.h"

void
kernel (const struct data *restrict in, struct data *restrict out)
{
  for (unsigned i = 0; i < 512; i++)
    {
      unsigned reversed = 0;
      for (unsigned bit = 0; bit < 9; bit++)
        reversed = reversed << 1 | (i >> bit & 1);
      out->f32[reversed] = in->f32[i];
    }
}
