/* A predicate stays in P0, also in a loop that is not tail-predicated.  */
/* { dg-do compile { target arm_mve } } */

#include <arm_mve.h>

void
keep_positive (int32_t *out, const int32_t *in, int vectors)
{
  for (; vectors > 0; vectors--, in += 4, out += 4)
    {
      int32x4_t x = vld1q_s32 (in);
      vstrwq_p_s32 (out, x, vcmpgtq_n_s32 (x, 0));
    }
}

/* { dg-final { scan-assembler {\tle\tlr} } } */
/* { dg-final { scan-assembler-not {\t(vmrs|vmsr|[su]xth)} } } */
