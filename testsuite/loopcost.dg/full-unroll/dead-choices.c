// After the last set bit of the factor, the tests that reduce a are dead.
// { dg-do run }
// { dg-final { scan-remark {unrolled fully \(8 iterations, \d instructions left} } }
#include "../../torture/twin.h"

TWIN (unsigned, times_three, (unsigned a), {
  unsigned product = 0, factor = 3;
  for (int i = 0; i < 8; i++, factor >>= 1)
    {
      if (factor & 1)
        product ^= a;
      a = a & 0x80 ? a << 1 ^ 0x11b : a << 1;
    }
  return product;
})

int
main (void)
{
  for (unsigned a = 0; a < 256; a++)
    SAME (times_three, a);
}
