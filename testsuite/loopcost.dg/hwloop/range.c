/* le and wls reach 4094 bytes, literal pools included.  */
/* { dg-do run { target arm_lob } } */
/* { dg-options "-O2 -fchecking=2 -ffp-contract=off -fplugin-arg-loopcost-unroll=off" } */

#include "hwloop.h"

#define TIMES4(x) x x x x
#define TIMES16(x) TIMES4 (TIMES4 (x))
#define TIMES256(x) TIMES16 (TIMES16 (x))
/* 1024 bytes.  */
#define MIX TIMES256 (x += x >> 5;)
/* Eight bytes, and a literal of eight more.  */
#define ADD_LITERAL y += __COUNTER__ % 256 * 1.25 + 4097.5;
#define ADD4 ADD_LITERAL ADD_LITERAL ADD_LITERAL ADD_LITERAL
#define ADD16 ADD4 ADD4 ADD4 ADD4
#define ADD64 ADD16 ADD16 ADD16 ADD16

TWINS (past_gccs_limit, (unsigned x, unsigned n), {
  for (; n; n--)
    {
      MIX MIX MIX
    }
  return x;
})

TWINS (out_of_range, (unsigned x, unsigned n), {
  for (; n; n--)
    {
      MIX MIX MIX MIX
    }
  return x;
})

TWINS (pushed_out_by_pools, (double y, unsigned n), {
  for (; n; n--)
    {
      ADD64 ADD64 ADD64 ADD64 ADD16
    }
  return y;
})

PLAIN int
main (void)
{
  for (unsigned n = 0; n < 4; n++)
    {
      AGREE (past_gccs_limit, 99, n);
      AGREE (out_of_range, 99, n);
      AGREE (pushed_out_by_pools, 0.5, n);
    }
  return 0;
}

/* { dg-final { scan-remark-times "loopcost: hardware loop" 1 } } */
/* { dg-final { scan-remark-times "out of the range of the branch" 2 } } */
/* { dg-final { scan-assembler-times {\tle\t} 1 } } */
