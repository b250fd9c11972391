// With -fno-sched-pressure, Arm schedules as RISC-V does by default.
// { dg-do run { target arm } }
// { dg-options "-O2 -g -fno-sched-pressure -fplugin-arg-loopcost-unroll=off" }
// { dg-final { scan-remark-times {optimized: .*scheduled within the registers} 1 { target { ! thumb1 } } } }
#include "arrays.h"

#define MIX(i) sum = (sum ^ x[i]) * 5 + y[i];
#define MIX4(i) MIX (i) MIX (i + 1) MIX (i + 2) MIX (i + 3)
#define MIXER(name)                                                           \
  TWIN (uint32_t, name, (const uint32_t *x, const uint32_t *y, int n), {      \
    uint32_t sum = 1;                                                         \
    for (; n > 0; n--, x++, y++)                                              \
      {                                                                       \
        MIX4 (0) MIX4 (4) MIX4 (8) MIX4 (12) MIX4 (16) MIX4 (20)              \
      }                                                                       \
    return sum;                                                               \
  })

__attribute__ ((loopcost ("schedule(force)"))) MIXER (forced);
MIXER (left);

int
main (void)
{
  static uint32_t words[64];
  scramble (words, sizeof words, 1);
  for (int n = 0; n < 9; n++)
    {
      SAME (forced, words, words + 30, n);
      SAME (left, words, words + 30, n);
    }
}
