/* Loops that GCC leaves with their test at the top are rotated.  */
/* { dg-do run { target { arm_lob || powerpc } } } */
/* { dg-options "-Os -fchecking=2 -fplugin-arg-loopcost-unroll=off" } */

#include "shapes.h"

/* { dg-final { scan-remark-times "loopcost: hardware loop" 11 { target { ! powerpc32 } } } } */
/* { dg-final { scan-remark-times "loopcost: hardware loop" 10 { target powerpc32 } } } */
/* { dg-final { scan-assembler-times {\t(le\t|bdn?z)} 11 { target { ! powerpc32 } } } } */
/* { dg-final { scan-assembler-times {\t(le\t|bdn?z)} 10 { target powerpc32 } } } */
