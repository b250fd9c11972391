// The same at -Os, where loops are not rotated.
// { dg-do run }
// { dg-options "-Os -g -fchecking=2 -fplugin-arg-loopcost-hwloop=off" }
// { dg-final { scan-assembler-times "copy of odd" 4 } }
// { dg-final { scan-assembler-times "copy of prime" 5 } }
// { dg-final { scan-assembler-times "copy of uncounted" 3 } }
// { dg-final { scan-assembler-times "copy of both" 7 } }
// { dg-final { scan-assembler-times "copy of strided" 4 { target { ! { powerpc || thumb1 } } } } }
// { dg-final { scan-assembler-times "copy of few" 7 } }
// { dg-final { scan-assembler-times "copy of outer" 2 } }
#include "copies.h"
