/* Each of these would go wrong with dlstp and letp.  */
/* { dg-do run { target arm_mve } } */
/* { dg-options "-O2 -fchecking=2" } */
/* { dg-skip-if "GCC's own tail predication gets some wrong" gcc_predicates_tails } */

#include "vector-twins.h"

VECTOR_TWINS (store_past_the_end, {
  EACH_VECTOR (vstrwq_p_s32 (out, x, vcmpgeq_n_s32 (x, 0)));
  return 0;
})

VECTOR_TWINS (store_the_rest, {
  EACH_VECTOR (vstrwq_p_s32 (out, x, vpnot (vcmpgtq_m_n_s32 (x, 0, p))));
  return 0;
})

VECTOR_TWINS (either_mask, {
  EACH_VECTOR (vstrwq_p_s32 (out, x, p | vcmpgeq_n_s32 (x, 0)));
  return 0;
})

VECTOR_TWINS (comparison_as_number, {
  unsigned sum = 0;
  EACH_VECTOR (sum += vcmpgeq_n_s32 (x, 0));
  return sum;
})

VECTOR_TWINS (comparison_outlives, {
  mve_pred16_t last = 0;
  EACH_VECTOR (vstrwq_p_s32 (out, x, p); last = vcmpgeq_n_s32 (x, *in));
  return last;
})

VECTOR_TWINS (select_into_tail, {
  int32x4_t best = vdupq_n_s32 (INT32_MIN);
  EACH_VECTOR (best = vpselq_s32 (best, x, vcmpgeq_m_s32 (best, x, p)));
  return DIGEST (best);
})

VECTOR_TWINS (signed_maximum, {
  int32x4_t best = vdupq_n_s32 (INT32_MIN);
  EACH_VECTOR (best = vmaxq_s32 (best, x));
  return DIGEST (best);
})

VECTOR_TWINS (sum_of_offsets, {
  int32_t sum = 0;
  EACH_VECTOR (sum = vaddvaq_s32 (sum, vaddq_n_s32 (vshrq_n_s32 (x, 8), 1)));
  return sum;
})

VECTOR_TWINS (pairs_with_the_tail, {
  EACH_VECTOR (vstrwq_p_s32 (out, vrev64q_s32 (vaddq_n_s32 (x, 1)), p));
  return 0;
})

VECTOR_TWINS (one_element_fewer, {
  EACH_VECTOR (vstrwq_p_s32 (out, x, vctp32q (n - 1)));
  return 0;
})

VECTOR_TWINS (counts_drift_apart, {
  for (int row = 0, length = n; row < *in % 2 + 3; row++, length--)
    for (int column = 0, left = length; column < n; column += 4, left -= 4)
      vstrwq_p_s32 (out + column, vdupq_n_s32 (row), vctp32q (left));
  return 0;
})

PLAIN int
main (void)
{
  AGREE_FROM (0, store_past_the_end);
  AGREE_FROM (0, store_the_rest);
  AGREE_FROM (0, either_mask);
  AGREE_FROM (0, comparison_as_number);
  AGREE_FROM (0, comparison_outlives);
  AGREE_FROM (0, select_into_tail);
  AGREE_FROM (0, signed_maximum);
  AGREE_FROM (0, sum_of_offsets);
  AGREE_FROM (0, pairs_with_the_tail);
  AGREE_FROM (0, one_element_fewer);
  AGREE_FROM (0, counts_drift_apart);
  return 0;
}

/* { dg-final { scan-remark-times "no tail predication" 11 } } */
/* { dg-final { scan-remark "a comparison of inactive lanes may be observed" } } */
/* { dg-final { scan-assembler-not {letp} } } */
