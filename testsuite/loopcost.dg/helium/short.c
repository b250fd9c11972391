// Constant counts need no loop, and taps are loaded once.
// { dg-do run { target arm_mve } }
// { dg-options "-O2 -g -fcompare-debug" }
// That compiles twice, so each remark counts twice.
// { dg-final { scan-remark-times "optimized: .*vectorised for Helium as 2 vectors of 8 lanes" 4 } }
// { dg-final { scan-remark-times "optimized: .* terms of 1 sum vectorised for Helium" 4 } }
// { dg-final { scan-assembler {vctp.16\s} } }
// { dg-final { scan-assembler {\sle\s+lr} } }
#include "sweep.h"

LOOP (
    nearest, int16_t, int16_t, EACH {
      uint32_t error = 0;
      for (int k = 0; k < 10; k++)
        error += (int16_t)(x[i + k] - h[k]) * (int16_t)(x[i + k] - h[k]);
      sum = sum * 3 + error;
    })

// The taps may lie among the results, and then change as it goes.
LOOP (
    feedback, int16_t, int16_t, EACH {
      uint32_t next = h[i] * 4096;
      for (int k = 0; k < 10; k++)
        next -= x[k] * y[i + 9 - k];
      y[i + 10] = (int32_t)next >> 12;
    })

#define TAP(k) (uint32_t) (h[k] * x[i + 11 - k])
LOOP (
    written_out, int16_t, int16_t, EACH {
      const uint32_t all = TAP (0) + TAP (1) + TAP (2) + TAP (3) + TAP (4)
                           + TAP (5) + TAP (6) + TAP (7) + TAP (8) + TAP (9)
                           + TAP (10) + TAP (11);
      sum = sum * 3 + all;
    })

#define PAIR(a, b) (uint32_t) ((int64_t)x[a] * h[b] >> 28)
LOOP (scattered, int32_t, int32_t,
      sum = PAIR (0, 0) + PAIR (1, 11) + PAIR (2, 9) + PAIR (3, 7)
            + PAIR (4, 5) + PAIR (5, 3) + PAIR (6, 1) + PAIR (7, 2))

int
main (void)
{
  AGREE (nearest, 1, 9);
  AGREE (feedback, 1, 10);
  AGREE (written_out, 1, 11);
  AGREE (scattered, 0, 12);
}
