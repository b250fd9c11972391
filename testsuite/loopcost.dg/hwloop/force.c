/* { dg-do run { target { arm_lob || powerpc } } } */
/* { dg-options "-O2 --param max-completely-peel-times=0 -fno-unroll-loops -fplugin-arg-loopcost-unroll=off -fplugin-arg-loopcost-hwloop-force" } */

#include "unprofitable.h"

/* { dg-final { scan-remark-times "loopcost: hardware loop" 2 } } */
/* { dg-final { scan-assembler-times {\t(le\t|bdn?z)} 2 } } */
