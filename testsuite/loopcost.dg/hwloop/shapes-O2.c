/* Each remark stands for one loop instruction in the assembly.  */
/* { dg-do run { target { arm_lob || powerpc } } } */
/* { dg-options "-O2 -fno-tree-vectorize -fno-unroll-loops -fchecking=2 -fplugin-arg-loopcost-unroll=off" } */

#include "shapes.h"

/* { dg-final { scan-remark-times "loopcost: hardware loop" 11 } } */
/* { dg-final { scan-assembler-times {\t(le\t|bdn?z)} 11 { target arm_lob } } } */
