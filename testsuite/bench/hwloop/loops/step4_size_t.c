// size_t counter with step 4, which could wrap past the bound: sum of
// big-endian words.
#include "hwloop.h"

OPAQUE uint32_t
kernel (const uint8_t *p, size_t size)
{
  uint32_t sum = 0;
  for (size_t i = 0; i < size; i += 4)
    sum += (uint32_t)p[i] << 24 | p[i + 1] << 16 | p[i + 2] << 8 | p[i + 3];
  return sum;
}

unsigned
run (int n)
{
  static uint8_t bytes[4 * LEN];
  FILL (bytes);
  return kernel (bytes, 4 * n - n % 4);
}
