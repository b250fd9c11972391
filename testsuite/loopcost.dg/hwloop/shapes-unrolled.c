/* GCC's RTL unroller may get to the counter first.  */
/* { dg-do run { target { arm_lob || powerpc } } } */
/* { dg-options "-O2 -funroll-loops -fchecking=2 -fplugin-arg-loopcost-unroll=off" } */

#include "shapes.h"

/* { dg-final { scan-assembler {\t(le\t|bdn?z)} } } */
