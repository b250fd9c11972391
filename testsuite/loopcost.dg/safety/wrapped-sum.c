// Once unrolled, a sum is only compared.  GCC for Arm then tests its sign as
// if it could not wrap.
// { dg-do run }
// { dg-options "-O2 -fplugin-arg-loopcost-stress" }
// { dg-final { scan-remark-times {:2[01]:1: optimized: .*unrolled fully} 2 } }
#include "../../torture/twin.h"

#define LAST_SIGN(name, test)                                                 \
  TWIN (int, name, (const unsigned *x, unsigned phase, int a, int b), {       \
    int chosen = 0;                                                           \
    for (int i = 0; i < 20; i++)                                              \
      {                                                                       \
        phase = phase * 5 + x[i];                                             \
        phase ^= phase >> 7, phase += x[i];                                   \
        chosen = (int)phase test 0 ? a : b;                                   \
      }                                                                       \
    return chosen;                                                            \
  })

LAST_SIGN (positive, >)
LAST_SIGN (negative, <)

int
main (void)
{
  unsigned x[20];
  for (unsigned seed = 1; seed < 50; seed++)
    {
      for (int i = 0; i < 20; i++)
        x[i] = (seed + i) * 0x9e3779b9;
      SAME (positive, x, seed, 11, 22);
      SAME (negative, x, seed, 11, 22);
    }
}
