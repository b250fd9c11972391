/* A dot product of signed bytes.  */
#include "kernel.h"

void
kernel (const int8_t *a, const int8_t *b, int32_t *result, unsigned n)
{
  int32_t sum = 0;
  while (n--)
    sum += (int16_t)*a++ * *b++;
  *result = sum;
}

#ifdef DRIVER
static void
work (void *out)
{
  kernel (s8, s8 + 512, out, 250);
}
#endif
