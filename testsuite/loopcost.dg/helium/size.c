// At -Os a loop tests first, so it may run no iteration at all.
// { dg-do run { target arm_mve } }
// { dg-options "-Os -mcpu=cortex-m55+nomve.fp" }
// { dg-final { scan-remark-times "optimized: .*vectorised for Helium" 3 } }
// { dg-final { scan-assembler {wlstp.16\s} } }
#include "sweep.h"

LOOP (dot, int16_t, int16_t, uint32_t s = 0; EACH s += x[i] * h[i]; sum = s)
LOOP (in_memory, int16_t, uint32_t, EACH *y += x[i] * h[i])
LOOP (in_place, int16_t, int16_t, EACH y[i] = y[i] * 23170 >> 15)

int
main (void)
{
  AGREE (dot, 1, 0);
  AGREE (in_memory, 1, 0);
  AGREE (in_place, 1, 0);
}
