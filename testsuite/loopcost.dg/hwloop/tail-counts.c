/* Ways to count the elements, also with counts that end the loop at once.  */
/* { dg-do run { target arm_mve } } */
/* { dg-options "-O2 -fchecking=2" } */

#include "vector-twins.h"

#define COPY(left)                                                            \
  vstrwq_p_s32 (out, vldrwq_z_s32 (in, vctp32q (left)), vctp32q (left)),      \
      in += 4, out += 4

VECTOR_TWINS (tested_as_signed, {
  uint32_t left = n;
  do
    COPY (left);
  while ((int32_t)(left -= 4) > 0);
  return 0;
})

VECTOR_TWINS (tested_before_the_step, {
  for (;; n -= 4)
    {
      COPY (n);
      if (n <= 4)
        return 0;
    }
})

VECTOR_TWINS (unsigned_before_the_step, {
  for (unsigned left = n;; left -= 4)
    {
      COPY (left);
      if (left <= 4)
        return 0;
    }
})

VECTOR_TWINS (from_a_column, {
  const int first = *in & 3;
  int left = n - first;
  for (int column = first; column < n; column += 4, left -= 4)
    COPY (left);
  return 0;
})

/* GCC steps the two counts apart in the outer loop too.  */
VECTOR_TWINS (triangle, {
  for (int row = 0, length = n - 1; row < 3; row++, length--)
    for (int column = row + 1, left = length; column < n;
         column += 4, left -= 4)
      COPY (left);
  return 0;
})

/* Here GCC moves the start of each count to the end of the row before.  */
VECTOR_TWINS (upper_triangle, {
  const int size = (uint16_t)n % 12;
  for (int row = 0; row < size; row++)
    for (int column = row + 1, left = size - row - 1; column < size;
         column += 4, left -= 4)
      COPY (left);
  return 0;
})

VECTOR_TWINS (unguarded_column, {
  const int size = n & 63;
  int column = *in & 7, left = size - column;
  do
    COPY (left), left -= 4;
  while ((column += 4) < size);
  return 0;
})

VECTOR_TWINS (signed_trips, {
  for (int trips = (n + 3) / 4; trips > 0; trips--, n -= 4)
    COPY (n);
  return 0;
})

PLAIN int
main (void)
{
  AGREE_FROM (-5, tested_as_signed);
  agree_at (INT32_MIN + 4, tested_as_signed, tested_as_signed_plain);
  AGREE_FROM (-5, tested_before_the_step);
  agree_at (INT32_MIN, tested_before_the_step, tested_before_the_step_plain);
  AGREE_FROM (0, unsigned_before_the_step);
  AGREE_FROM (-5, from_a_column);
  AGREE_FROM (-5, triangle);
  AGREE_FROM (0, upper_triangle);
  AGREE_FROM (0, unguarded_column);
  AGREE_FROM (-5, signed_trips);
  return 0;
}

/* { dg-final { scan-remark-not "no tail predication" } } */
/* { dg-final { scan-remark {dlstp/letp} } } */
