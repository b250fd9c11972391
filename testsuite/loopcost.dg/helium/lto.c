// { dg-do run { target arm_mve } }
// { dg-options "-O2 -flto" }
// { dg-final { scan-remark "optimized: .*vectorised for Helium" } }
#include "sweep.h"

LOOP (dot, int8_t, int8_t, EACH sum += x[i] * h[i])

int
main (void)
{
  AGREE (dot, 1, 0);
}
