/* { dg-do run { target arm_mve } } */
/* { dg-options "-Os -fchecking=2 -g -fcompare-debug" } */

#include "lanes.h"

PLAIN int
main (void)
{
  for (int n = -1; n < 36; n++)
    check_lanes (n);
  return 0;
}

/* { dg-final { scan-assembler-times {\tdlstp\.\d+\tlr} 7 } } */
/* { dg-final { scan-assembler-times {\tletp\t} 7 } } */
/* { dg-final { scan-assembler-not {\t(vctp|vpst|vmsr)} } } */
