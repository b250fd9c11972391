// { dg-options "-O2 -fno-builtin" }
// { dg-final { scan-assembler {\mcos\M} } }
// { dg-final { scan-remark-not {computed at compile time} { target hard_double } } }
#include "math-refused.h"
