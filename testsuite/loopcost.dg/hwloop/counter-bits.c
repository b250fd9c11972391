/* Counts that may not fit three bits are run off in rounds of four.  */
/* { dg-do run { target { arm_lob || powerpc } } } */
/* { dg-options "-O2 -fno-tree-vectorize -fplugin-arg-loopcost-hwloop-counter-bits=3 -fchecking=2 -fplugin-arg-loopcost-unroll=off" } */

#include "shapes.h"

/* { dg-final { scan-remark "hardware loop .* with a run-time check" } } */
