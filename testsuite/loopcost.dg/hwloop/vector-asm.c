/* An asm keeps the hardware loop around it, unless it needs lr itself.  */
/* { dg-do run { target arm_mve } } */

#include "vector-twins.h"

VECTOR_TWINS (one_instruction, {
  for (; n > 0; n--, in += 4, out += 4)
    {
      int32x4_t x = vld1q_s32 (in);
      asm("vqabs.s32 %q0, %q0" : "+w"(x));
      vst1q_s32 (out, x);
    }
  return 0;
})

VECTOR_TWINS (whole_loop, {
  for (int row = 0; row < n; row++)
    {
      int32_t *next = out + 4 * row;
      asm volatile("wlstp.32 lr, %1, 2f\n"
                   "1: vstrw.32 %q2, [%0], #16\n\t"
                   "letp lr, 1b\n"
                   "2:"
                   : "+r"(next)
                   : "r"(row % 11), "w"(vdupq_n_s32 (row))
                   : "lr", "memory");
      in = next;
    }
  return n > 0 ? in - out : 0;
})

PLAIN int
main (void)
{
  AGREE_FROM (0, one_instruction);
  AGREE_FROM (0, whole_loop);
  return 0;
}

/* { dg-final { scan-assembler-times {\tle\tlr} 1 } } */
/* { dg-final { scan-remark-times "an asm may use the counter's register" 1 } } */
