/* Unrolled by its period, the sum has four terms at falling addresses, which
   GCC 12's vectoriser would add in rising order.  */
// { dg-do run }
// { dg-additional-options "-ffp-contract=off -fplugin-arg-loopcost-stress" }
// { dg-final { scan-remark {the period of its index} } }
#include "../../torture/twin.h"

TWIN (float, falling, (const float *y, const float *h, int n), {
  float sum = 0;
  for (int k = 0; k < n; k++)
    sum += y[-k] * h[k & 3];
  return sum;
})

int
main (void)
{
  static const float h[] = { 1, 1, 1, 1 };
  static const float y[] = { 0, 0, 0, 0, 1, 0, -0x1p30f, 0x1p30f };
  CHECK (falling (y + 7, h, 8) == 1);
  return 0;
}
