/* A second predicate keeps its vpst, and letp masks on top of it.  */
/* { dg-do run { target arm_mve } } */
/* { dg-options "-O2 -fchecking=2 -g -fcompare-debug" } */

#include "vector-twins.h"

VECTOR_TWINS (store_positive, {
  EACH_VECTOR (vstrwq_p_s32 (out, x, vcmpgeq_m_n_s32 (x, 0, p)));
  return 0;
})

/* The zeros past the end would pass the test.  */
VECTOR_TWINS (largest, {
  int32x4_t best = vdupq_n_s32 (INT32_MIN);
  EACH_VECTOR (best = vorrq_m_s32 (best, x, x, vcmpgeq_m_s32 (x, best, p)));
  return DIGEST (best);
})

VECTOR_TWINS (largest_selected, {
  int32x4_t best = vdupq_n_s32 (INT32_MIN);
  EACH_VECTOR (best = vpselq_s32 (x, best, vcmpgeq_m_s32 (x, best, p)));
  return DIGEST (best);
})

/* The comparison has no predicate, but its tail only steers lanes that are
   not stored.  */
VECTOR_TWINS (rectify, {
  EACH_VECTOR (
      vstrwq_p_s32 (out, vpselq_s32 (x, STAIRS, vcmpgeq_n_s32 (x, 0)), p));
  return 0;
})

VECTOR_TWINS (negate_the_rest, {
  EACH_VECTOR (
      vstrwq_p_s32 (out, vnegq_m_s32 (x, x, vpnot (vcmpgtq_n_s32 (x, 0))), p));
  return 0;
})

VECTOR_TWINS (joined, {
  EACH_VECTOR (vstrwq_p_s32 (out, x, p & vcmpgeq_n_s32 (x, 0)));
  return 0;
})

VECTOR_TWINS (fixed_mask, {
  const mve_pred16_t mask = *in | 0xf000;
  EACH_VECTOR (vstrwq_p_s32 (out, vaddq_m_n_s32 (x, x, 9, mask), p));
  return 0;
})

VECTOR_TWINS (narrower_vctp, {
  EACH_VECTOR (vstrwq_p_s32 (out, vmvnq_m_s32 (x, x, vctp8q (n)), p));
  return 0;
})

VECTOR_TWINS (masks_as_numbers, {
  unsigned sum = 0;
  EACH_VECTOR (sum = 3 * sum + p + vcmpgeq_m_n_s32 (x, 0, p));
  return sum;
})

PLAIN int
main (void)
{
  AGREE_FROM (-1, store_positive);
  AGREE_FROM (-1, largest);
  AGREE_FROM (-1, largest_selected);
  AGREE_FROM (-1, rectify);
  AGREE_FROM (-1, negate_the_rest);
  AGREE_FROM (-1, joined);
  AGREE_FROM (-1, fixed_mask);
  AGREE_FROM (-1, narrower_vctp);
  AGREE_FROM (-1, masks_as_numbers);
  return 0;
}

/* { dg-final { scan-assembler-times {\tletp\t} 9 } } */
