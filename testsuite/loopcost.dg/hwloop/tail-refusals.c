/* The predicate is not the one that letp would make, or is seen elsewhere. */
/* { dg-do compile { target arm_mve } } */
/* { dg-options "-O2 -fplugin-arg-loopcost-unroll=off -fplugin-arg-loopcost-hwloop-force" } */
/* { dg-skip-if "GCC predicates some by itself" gcc_predicates_tails } */

#include <arm_mve.h>

#define CLEAR(p) vstrwq_p_s32 (out, vdupq_n_s32 (0), p)

void
other_count (int32_t *out, int n, int m)
{
  for (; n > 0; n -= 4, m -= 4, out += 4)
    CLEAR (vctp32q (m));
}

void
other_step (int32_t *out, int n)
{
  for (; n > 0; n -= 2, out += 4)
    CLEAR (vctp32q (n));
}

void
early_exit (int32_t *out, int n)
{
  for (; n > 0 && __builtin_expect (*out, 1); n -= 4, out += 4)
    CLEAR (vctp32q (n));
}

void
only_stored (uint16_t *masks, int n)
{
  for (; n > 0; n -= 4)
    *masks++ = vctp32q (n);
}
/* { dg-final { scan-remark-times "no instruction would lose its predicate" 1 } } */

void
across_lanes (int32_t *out, int32x4_t x, int n)
{
  for (; n > 0; n -= 4, out += 4)
    vstrwq_p_s32 (out, vrev64q_s32 (vaddq_n_s32 (x, n)), vctp32q (n));
}
/* { dg-final { scan-remark "inactive lane of the unpredicated vadd" } } */

void
with_asm (int32_t *out, int n, int *count)
{
  for (; n > 0; n -= 4, out += 4)
    {
      CLEAR (vctp32q (n));
      asm("some_macro %0" : "+r"(*count));
    }
}
/* { dg-final { scan-remark-times "no tail predication: the body has an asm" 1 } } */

/* { dg-final { scan-assembler-not {dlstp|letp} } } */
