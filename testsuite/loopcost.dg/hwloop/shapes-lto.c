/* The passes run at link time too.  */
/* { dg-do run { target { arm_lob || powerpc } } } */
/* { dg-options "-Os -flto -fchecking=2 -fplugin-arg-loopcost-unroll=off" } */

#include "shapes.h"

/* { dg-final { scan-assembler-times {\t(le\t|bdn?z)} 11 { target { ! powerpc32 } } } } */
/* { dg-final { scan-assembler-times {\t(le\t|bdn?z)} 10 { target powerpc32 } } } */
