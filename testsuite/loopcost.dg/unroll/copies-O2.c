// A count gives just so many copies, and one more in a remainder loop.
// { dg-do run }
// { dg-options "-O2 -funroll-loops -fchecking=2 -fplugin-arg-loopcost-hwloop=off" }
// { dg-additional-options "-fno-reorder-blocks" { target powerpc32 } }
// { dg-final { scan-assembler-times "copy of odd" 4 } }
// { dg-final { scan-assembler-times "copy of prime" 5 } }
// { dg-final { scan-assembler-times "copy of multiple" 4 } }
// { dg-final { scan-assembler-times "copy of uncounted" 3 } }
// { dg-final { scan-assembler-times "copy of both" 7 } }
// { dg-final { scan-assembler-times "copy of strided" 4 { target { ! { powerpc || thumb1 } } } } }
// { dg-final { scan-assembler-times "copy of few" 7 } }
// { dg-final { scan-assembler-times "copy of outer" 2 } }
#include "copies.h"
