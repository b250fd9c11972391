/* ctr is no ordinary register, so any exit can count in it.  */
/* { dg-do run { target { arm_lob || powerpc } } } */
/* { dg-options "-O2 -fchecking=2 -fno-tree-ch -fno-unroll-loops -fplugin-arg-loopcost-unroll=off" } */

#include "hwloop.h"

TWINS (middle, (const volatile unsigned *p, int n), {
  unsigned sum = 0;
  for (int i = 0;; i++)
    {
      sum = (3 * sum + p[i]) * (sum >> 3 | p[i + 1]);
      if (i >= n)
        return sum;
      if (sum & 8)
        sum += p[0];
    }
})

PLAIN int
main (void)
{
  fill_words ();
  for (int n = -1; n < 9; n++)
    AGREE (middle, words, n);
  return 0;
}

/* { dg-final { scan-remark "loopcost: hardware loop" { target powerpc } } } */
/* { dg-final { scan-remark "exit is not the latch" { target arm_lob } } } */
