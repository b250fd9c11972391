/* { dg-do run { target { arm_lob || powerpc } } } */
/* { dg-options "-O2 --param max-completely-peel-times=0 -fplugin-arg-loopcost-unroll=off" } */

#include "unprofitable.h"

/* { dg-final { scan-remark "2 iterations of .* do not repay the set-up" } } */
/* { dg-final { scan-remark "another exit is the likely one" } } */
/* { dg-final { scan-assembler-not {\t(le\t|bdn?z)} } } */
