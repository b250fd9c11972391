// Unsigned counter tested with !=, between two free-running ring indices that
// wrap.
#include "hwloop.h"

OPAQUE unsigned
kernel (const uint8_t *ring, unsigned tail, unsigned head)
{
  unsigned sum = 0;
  for (unsigned i = tail; i != head; i++)
    sum += ring[i % 512];
  return sum;
}

unsigned
run (int n)
{
  static uint8_t ring[512];
  FILL (ring);
  return kernel (ring, -6u, -6u + n);
}
