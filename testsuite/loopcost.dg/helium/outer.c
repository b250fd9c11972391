// { dg-do run { target arm_mve } }
// { dg-options "-O2 -g -fcompare-debug" }
// That compiles twice, so each remark counts twice.
// { dg-final { scan-remark-times "optimized: .*vectorised for Helium, \[0-9\]+ of its iterations at once" 8 { target { ! gcc14 } } } }
// From GCC 14 on, a trial finds no gain in the first.
// { dg-final { scan-remark-times "optimized: .*vectorised for Helium, \[0-9\]+ of its iterations at once" 6 { target gcc14 } } }
#include "sweep.h"

__attribute__ ((noipa)) int
side_for (int n)
{
  return n % 4;
}

LOOP (
    channels, int8_t, int8_t, const int side = side_for (n); EACH {
      int total = 0;
      for (int row = 0; row < side; row++)
        for (int k = 0; k < side; k++)
          total += x[(row * side + k) * n + i] * h[(row * side + k) * n + i];
      y[i] = CLAMP (total >> 8, -128, 127);
    })

LOOP (
    pooled, int8_t, int8_t, EACH {
      int8_t most = -128;
      for (int k = 0; k < n % 10; k++)
        most = x[k * n + i] > most ? x[k * n + i] : most;
      y[i] = most;
    })

// The order of these additions matters, and each lane keeps it.
LOOP (
    saturating, int16_t, int32_t, EACH {
      int32_t total = 0;
      for (int k = 0; k < n % 9; k++)
        {
          const int64_t next = (int64_t)total + x[i + k] * h[k];
          total = CLAMP (next, INT32_MIN, INT32_MAX);
        }
      y[i] = total;
    })

// Each stage of this lattice filter holds one sample back.
LOOP (
    lattice, int16_t, int16_t, int16_t state[8] = { 1, 2, 3 }; EACH {
      int16_t forward = x[i], backward = x[i];
      for (int k = 0; k < 8; k++)
        {
          const int16_t old = state[k];
          state[k] = backward;
          backward
              = CLAMP (old + (h[k] * forward >> 15), INT16_MIN, INT16_MAX);
          forward = CLAMP (forward + (h[k] * old >> 15), INT16_MIN, INT16_MAX);
        }
      y[i] = forward;
    } sum = state[7])

int
main (void)
{
  AGREE (channels, 9, 0);
  AGREE (lattice, 1, 8);
  AGREE (pooled, 9, 0);
  AGREE (saturating, 1, 8);
}
