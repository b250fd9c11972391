/* The first step passes a bound whose distance GCC knows, and it then counts
   hundreds of millions of trips.  */
// { dg-do run }
// { dg-additional-options "-fplugin-arg-loopcost-stress" }
// { dg-final { scan-remark {exit value of degree 1 in closed form:} } }
#include "../../torture/twin.h"

__attribute__ ((noipa)) unsigned
closed (unsigned at)
{
  const unsigned end = at + 5;
  unsigned sum = 1;
  do
    sum += 3;
  while ((at += 7) < end);
  return sum;
}

__attribute__ ((noipa)) unsigned
unrolled (unsigned at, const unsigned *x)
{
  const unsigned end = (at &= 255) + 5;
  unsigned sum = 1;
  do
    sum = sum * 3 + *x++;
  while ((at += 7) < end);
  return sum;
}

unsigned char zeros[64];

/* The closed form of the first loop's P shows GCC the distance.  */
__attribute__ ((noipa)) unsigned
after_a_closed_form (int rounds)
{
  unsigned sum = 1;
  for (int round = 0; round < rounds; round++)
    {
      const unsigned char *p = zeros;
#pragma loopcost unroll(disable)
      do
        sum = sum * 2 + *p;
      while (++p < zeros + 9);
      for (; p < zeros + 14; p += 7)
        sum = sum * 3 + *p;
    }
  return sum;
}

int
main (void)
{
  static const unsigned x[] = { 4 };
  CHECK (closed (10) == 4);
  CHECK (unrolled (10, x) == 7);
  CHECK (after_a_closed_form (2) == 512 * 3 * 512 * 3);
  return 0;
}
