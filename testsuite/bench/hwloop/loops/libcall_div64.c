// Body with a 64-bit division: a library call on ARM, one instruction on
// POWER.
// no-hwloop: m55
#include "hwloop.h"

OPAQUE void
kernel (uint64_t *times, uint32_t hertz, int n)
{
  for (int i = 0; i < n; i++)
    times[i] /= hertz;
}

unsigned
run (int n)
{
  static uint64_t times[LEN];
  FILL (times);
  kernel (times, 48000, n);
  return HASH (times);
}
