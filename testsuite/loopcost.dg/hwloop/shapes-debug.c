/* Debug information changes no decision.  */
/* { dg-do run { target { arm_lob || powerpc } } } */
/* { dg-options "-Os -g -fcompare-debug -fchecking=2 -fplugin-arg-loopcost-unroll=off" } */

#include "shapes.h"

/* { dg-final { scan-assembler-times {\t(le\t|bdn?z)} 11 { target { ! powerpc32 } } } } */
/* { dg-final { scan-assembler-times {\t(le\t|bdn?z)} 10 { target powerpc32 } } } */
