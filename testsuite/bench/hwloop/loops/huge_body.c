// Straight-line body of over 4096 bytes, out of the range of le: an unrolled
// block mixer.
#include "hwloop.h"

#define ROUND                                                                 \
  a += b ^ b >> 7;                                                            \
  b ^= a + (a << 9);
#define TIMES4(x) x x x x
#define TIMES5(x) x x x x x

OPAQUE uint32_t
kernel (const uint32_t *blocks, int n)
{
  uint32_t a = 1, b = 2;
  for (int i = 0; i < n; i++)
    {
      b += blocks[i];
      TIMES4 (TIMES4 (TIMES5 (TIMES5 (ROUND))))
    }
  return a ^ b;
}

unsigned
run (int n)
{
  static uint32_t blocks[LEN];
  FILL (blocks);
  return kernel (blocks, n);
}
