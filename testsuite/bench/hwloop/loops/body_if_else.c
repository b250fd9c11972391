// Body with an if-else whose arms are too long to predicate: an adaptive delta
// modulator.
#include "hwloop.h"

OPAQUE int
kernel (uint8_t *bits, int *rises, const int *in, int n)
{
  int level = 0, step = 16;
  for (int i = 0; i < n; i++)
    if (in[i] > level)
      {
        level += step;
        step += 8 - (step >> 4);
        *rises++ = i;
        bits[i] = 1;
      }
    else
      {
        level -= step + (level >> 5);
        step = (3 * step >> 2) + 2;
        bits[i] = 0;
      }
  return level;
}

unsigned
run (int n)
{
  static int in[LEN], rises[LEN];
  static uint8_t bits[LEN];
  FILL_INTS (in, -999, 999);
  FILL (rises);
  FILL (bits);
  int level = kernel (bits, rises, in, n);
  return HASH (bits) + HASH (rises) + level;
}
