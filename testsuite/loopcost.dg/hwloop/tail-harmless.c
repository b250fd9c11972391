/* Instructions without a predicate, whose inactive lanes change nothing.  */
/* { dg-do run { target arm_mve } } */
/* { dg-options "-O2 -fchecking=2" } */

#include "vector-twins.h"

/* The copy of START is masked, and the products read across the lanes.  */
VECTOR_TWINS (complex_product, {
  const int32x4_t start = STAIRS;
  EACH_VECTOR (vstrwq_p_s32 (
      out, vqdmladhxq_m_s32 (vqdmlsdhq_m_s32 (start, x, x, p), x, x, p), p));
  return 0;
})

VECTOR_TWINS (swap_pairs, {
  EACH_VECTOR (vstrwq_p_s32 (out, vrev64q_s32 (x), p));
  return 0;
})

VECTOR_TWINS (interleaved, {
  for (; n > 0; n -= 4, in += 8, out += 4)
    {
      int32x4x2_t pairs = vld2q_s32 (in);
      vstrwq_p_s32 (out, veorq_s32 (pairs.val[0], pairs.val[1]), vctp32q (n));
    }
  return 0;
})

VECTOR_TWINS (sum_of_magnitudes, {
  int32_t sum = 0;
  EACH_VECTOR (sum = vaddvaq_s32 (sum, vabsq_s32 (vshrq_n_s32 (x, 8))));
  return sum;
})

VECTOR_TWINS (distance, {
  uint32_t sum = 0;
  EACH_VECTOR (sum = vabavq_s32 (sum, x, vldrwq_z_s32 (out, p)));
  return sum;
})

VECTOR_TWINS (peak, {
  uint32_t peak = 0;
  EACH_VECTOR (peak = vmaxavq_s32 (peak, x));
  return peak;
})

VECTOR_TWINS (parity, {
  int32x4_t bits = STAIRS;
  EACH_VECTOR (bits = veorq_s32 (bits, x));
  return DIGEST (bits);
})

VECTOR_TWINS (less_products, {
  int32x4_t rest = STAIRS;
  EACH_VECTOR (rest = vqsubq_s32 (rest, vmulhq_s32 (x, x)));
  return DIGEST (rest);
})

VECTOR_TWINS (scalar_asm, {
  int32_t sum = 0;
  EACH_VECTOR (asm volatile("qadd %0, %0, %1"
                            : "+r"(sum)
                            : "r"(vaddvq_p_s32 (x, p))));
  return sum;
})

PLAIN int
main (void)
{
  AGREE_FROM (-1, complex_product);
  AGREE_FROM (-1, swap_pairs);
  AGREE_FROM (-1, interleaved);
  AGREE_FROM (-1, sum_of_magnitudes);
  AGREE_FROM (-1, distance);
  AGREE_FROM (-1, peak);
  AGREE_FROM (-1, parity);
  AGREE_FROM (-1, less_products);
  AGREE_FROM (-1, scalar_asm);
  return 0;
}

/* { dg-final { scan-assembler-times {\tletp\t} 9 } } */
