/* The modulo scheduler keeps a copy of each loop for short counts.  */
/* { dg-do run { target { arm_lob || powerpc } } } */
/* { dg-options "-O2 -fmodulo-sched -fchecking=2 -fplugin-arg-loopcost-unroll=off" } */

#include "shapes.h"

/* { dg-final { scan-assembler {\t(le\t|bdn?z)} } } */
