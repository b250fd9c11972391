// A count that a pragma names, and one that an array bounds.
// { dg-do run }
// { dg-options "-O2 -g -fcompare-debug -fplugin-arg-loopcost-stress" }
// { dg-final { scan-remark {optimized: .*versioned with the loop around it for 4 iterations.*as asked} } }
// { dg-final { scan-remark {optimized: .*values from memory kept in registers} { target { ! thumb1 } } } }
// { dg-final { scan-remark {optimized: .*versioned for 12 iterations, its bound} } }
#include "arrays.h"

static inline __attribute__ ((always_inline)) void
step (uint32_t *delay, uint32_t sample, int order)
{
#pragma loopcost version(4)
  for (int j = 0; j < order; j++)
    delay[j] = delay[j + 1] + sample * (j + 3);
}

TWIN (int, filter, (int16_t * io, uint32_t *delay, int order, int n), {
  for (int i = 0; i < n; i++)
    {
      uint32_t sample = io[i];
      io[i] = delay[0] >> 3;
      step (delay, sample, order);
    }
  return io[0];
})

uint32_t weights[12];

TWIN (uint32_t, weigh, (int n), {
  uint32_t sum = 0;
  for (int i = 0; i < n; i++)
    sum = sum * 3 + weights[i];
  return sum;
})

int
main (void)
{
  scramble (weights, sizeof weights, 1);
  for (int order = 0; order <= 12; order++)
    {
      int16_t io[2][8] = { { 1, -2, 3, 4, 5 }, { 1, -2, 3, 4, 5 } };
      uint32_t delay[2][13] = { { 7, 8, 9 }, { 7, 8, 9 } };
      filter (io[0], delay[0], order, 8);
      filter_ref (io[1], delay[1], order, 8);
      CHECK (!memcmp (io[0], io[1], sizeof *io));
      CHECK (!memcmp (delay[0], delay[1], sizeof *delay));
      SAME (weigh, order);
    }
}
