/* Loops whose counted exit may never be taken.  They must run on until they
   find the zero word.  */
/* { dg-do run { target { arm_lob || powerpc } } } */
/* { dg-options "-O2 -fchecking=2 -fplugin-arg-loopcost-unroll=off" } */

#include "hwloop.h"

#define SUM_UNTIL_ZERO(header)                                                \
  {                                                                           \
    unsigned sum = 0;                                                         \
    header                                                                    \
    {                                                                         \
      if (unlikely (*p == 0))                                                 \
        break;                                                                \
      sum = 3 * sum + *p++;                                                   \
    }                                                                         \
    return sum;                                                               \
  }

TWINS (any_step, (const unsigned *p, int i, int end, int step),
       SUM_UNTIL_ZERO (for (; i < end; i += step)))
TWINS (wraps_up, (const unsigned *p, unsigned i, unsigned end),
       SUM_UNTIL_ZERO (for (; i < end; i += 4)))
TWINS (wraps_down, (const unsigned *p, unsigned i, unsigned end),
       SUM_UNTIL_ZERO (for (; i > end; i -= 8)))
TWINS (inclusive, (const unsigned *p, unsigned i, unsigned last),
       SUM_UNTIL_ZERO (for (; i <= last; i++)))
TWINS (narrow, (const unsigned *p, uint8_t i, uint8_t end),
       SUM_UNTIL_ZERO (for (; i < end; i += 2)))

PLAIN int
main (void)
{
  fill_words ();
  for (int step = -2; step < 6; step++)
    for (int end = -8; end < 30; end += 3)
      AGREE (any_step, words, -5, end, step);
  AGREE (any_step, words, INT32_MIN, INT32_MAX, 1);

  for (unsigned i = -12; i != 12; i++)
    for (unsigned end = -12; end != 12; end++)
      {
        AGREE (wraps_up, words + 1100, i, end);
        AGREE (wraps_down, words + 1100, i, end);
        AGREE (inclusive, words + 1100, i, end);
        AGREE (narrow, words + 1000, i, end);
      }
  return 0;
}

/* { dg-final { scan-remark-times "hardware loop .* with a run-time check" 5 } } */
