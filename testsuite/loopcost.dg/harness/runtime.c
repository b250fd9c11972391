/* Every board runs programs that use the heap, libm and printf.  */
/* { dg-do run } */
/* { dg-output "root 12" } */
/* { dg-final { scan-assembler "sqrt" } } */
/* { dg-final { scan-dump optimized "malloc" } } */
/* { dg-final { scan-remark-not "." } } */

#include <math.h>
#include <stdio.h>
#include <stdlib.h>

int
main (void)
{
  volatile double *square = malloc (1 << 22);
  *square = 144;
  printf ("root %g\n", sqrt (*square));
  return 0;
}
