// Only an array that is filled in one go, and then left alone, is constant.
// { dg-do run }
// { dg-options "-O2 -fplugin-arg-loopcost-stress -fplugin-arg-loopcost-unroll=off" }
// { dg-final { scan-remark-times {a table of 20 2-byte entries} 2 } }
#include "../../torture/twin.h"

#define WEIGH(name, type, first, before, during)                              \
  TWIN (unsigned, name, (int n), {                                            \
    type weight[20] = { first, 0, 0, -2, [11] = 5 };                          \
    unsigned sum = 0;                                                         \
    before;                                                                   \
    for (int i = 0; i < 20; i++)                                              \
      {                                                                       \
        sum = sum * 3 + n + (int)(weight[i] * 900) / (i + 1);                 \
        during;                                                               \
      }                                                                       \
    return sum;                                                               \
  })

__attribute__ ((noipa)) void
patch (int *weight)
{
  weight[4] = 7;
}

WEIGH (fixed, const int, 1, , )
WEIGH (floating, float, 2.5f, weight[3] = 3, )
WEIGH (from_input, int, n, , )
WEIGH (on_one_path, int, 1, if (n) weight[5] = 9, )
WEIGH (at_any_index, int, 1, weight[n] = 9, )
WEIGH (in_the_loop, int, 1, , weight[19] = 3)
WEIGH (by_a_call, int, 1, patch (weight), )
WEIGH (by_an_asm, int, 1, __asm__("" : "=r"(weight[2]) : "0"(6)), )

int
main (void)
{
  for (int n = 0; n < 3; n++)
    {
      SAME (fixed, n);
      SAME (floating, n);
      SAME (from_input, n);
      SAME (on_one_path, n);
      SAME (at_any_index, n);
      SAME (in_the_loop, n);
      SAME (by_a_call, n);
      SAME (by_an_asm, n);
    }
}
