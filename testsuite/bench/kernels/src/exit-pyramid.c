/* Only the final value of a cubic recurrence is used.  */
#include "kernel.h"

void
kernel (const struct data *restrict in, struct data *restrict out)
{
  uint32_t sum = 0;
  for (int i = 0; i < in->n; i++)
    sum += (uint32_t)i * i + 3u * i;
  out->u32[0] = sum;
}
