/* The counter starts at three times the count, and falls by three.  */
/* { dg-do run { target { arm_lob || powerpc } } } */
/* { dg-options "-O2 -fno-unroll-loops -fno-tree-vectorize -fplugin-arg-loopcost-hwloop-decrement=3 -fchecking=2 -fplugin-arg-loopcost-unroll=off" } */

#include "shapes.h"

/* { dg-final { scan-remark "loopcost: hardware loop" } } */
/* { dg-final { scan-assembler {subs?\t\w+, \w+, #2\n\t(dls|le)} { target arm_lob } } } */
/* { dg-final { scan-assembler {addi \d+,\d+,-2\n} { target powerpc } } } */
