/* The outer loop keeps its count elsewhere while the inner one runs.  */
/* { dg-do run { target { arm_lob || powerpc } } } */
/* { dg-options "-O2 -fchecking=2 -fno-unroll-loops -fplugin-arg-loopcost-unroll=off -fplugin-arg-loopcost-hwloop-force-nested" } */

#include "hwloop.h"

TWINS (nest, (const unsigned *p, int rows, int columns), {
  unsigned sum = 0;
  for (int i = 0; i < rows; i++)
    {
      for (int j = 0; j < columns; j++)
        sum = 3 * sum + p[i + j];
      sum ^= sum >> 7;
    }
  return sum;
})

PLAIN int
main (void)
{
  fill_words ();
  for (int rows = 0; rows < 5; rows++)
    for (int columns = 0; columns < 5; columns++)
      AGREE (nest, words, rows, columns);
  return 0;
}

/* { dg-final { scan-remark-times "loopcost: hardware loop" 2 } } */
/* { dg-final { scan-assembler-times {\t(le\t|bdn?z)} 2 } } */
