// No directive lets GCC's cbrt stand for the C library's.
// { dg-do run }
// { dg-options "-O2 -fplugin-arg-loopcost-warn-unmet=off" }
// { dg-final { scan-remark {unrolled by 4 .*as asked} } }
// { dg-final { scan-remark {unrolled fully \(2 iterations.*as asked} } }
// { dg-final { scan-remark {cannot unroll fully as asked: a result could differ} } }
#include "../../torture/twin.h"
#include <math.h>

#define CUBE(x) ((double)(x) * (x) * (x))

TWIN (int, by_period, (int n), {
  int sum = 0;
  _Pragma ("loopcost unroll(4)")
  for (int i = 0; i < n; i++)
    sum += (int)cbrt (CUBE (3 + 12 * (i & 3)));
  return sum;
})

TWIN (int, first_of_inner_loop, (int n), {
  int sum = 0;
  _Pragma ("loopcost unroll(full)")
  for (int j = 0; j < 2; j++)
    for (int i = 0; i < n; i++)
      sum = 7 * sum % 1009 + (int)cbrt (CUBE (i + 3 + 12 * j));
  return sum;
})

TWIN (int, whole_loop, (void), {
  int sum = 0;
  _Pragma ("loopcost unroll(full)")
  for (int i = 0; i < 40; i++)
    sum += (int)cbrt (CUBE (i));
  return sum;
})

int
main (void)
{
  SAME (by_period, 23);
  SAME (first_of_inner_loop, 5);
  SAME (whole_loop);
}
