// The inner trip count is a constant only in each copy of the outer loop.
// { dg-do run }
// { dg-final { scan-remark {optimized: loopcost: unrolled fully \(5 iter} } }
// { dg-final { scan-remark {unrolled fully with the loop at line} } }
#include "../../torture/twin.h"

TWIN (unsigned, pairs, (const unsigned *x), {
  unsigned sum = 0;
  for (int i = 0; i < 5; i++)
    for (int j = 0; j < i; j++)
      sum += x[(i * 7 + j) % 11] << (i - j);
  return sum;
})

int
main (void)
{
  static const unsigned x[11] = { 2, 3, 5, 7, 11, 13, 17, 19, 23, 29, 31 };
  SAME (pairs, x);
}
