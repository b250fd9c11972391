/* wls takes the place of the guard, unless that would change a value.  */
/* { dg-do run { target arm_lob } } */
/* { dg-options "-O2 -fchecking=2 -fplugin-arg-loopcost-unroll=off" } */

#include "hwloop.h"

TWINS (from_unsigned, (const unsigned *p, unsigned n), {
  unsigned sum = 7;
  while (n--)
    sum = 3 * sum + *p++;
  return sum;
})

TWINS (from_signed, (const unsigned *p, int n), {
  unsigned sum = 7;
  for (int i = 0; i < n; i++)
    sum = 3 * sum + p[i];
  return sum;
})

/* A negative N is still wanted when the loop is skipped.  */
TWINS (count_lives_on, (const unsigned *p, int n), {
  unsigned sum = 7;
  for (int i = 0; i < n; i++)
    sum = 3 * sum + p[i];
  return sum * n;
})

PLAIN int
main (void)
{
  fill_words ();
  for (int n = -3; n < 5; n++)
    {
      AGREE (from_unsigned, words, n & 3);
      AGREE (from_signed, words, n);
      AGREE (count_lives_on, words, n);
    }
  AGREE (from_signed, words, INT32_MIN);
  return 0;
}

/* { dg-final { scan-remark-times {hardware loop \(wls/le\)} 2 } } */
/* { dg-final { scan-assembler-times {\twls\t} 2 } } */
/* { dg-final { scan-assembler-times {\tdls\t} 1 } } */
