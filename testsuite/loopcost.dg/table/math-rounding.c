// { dg-options "-O2 -frounding-math" }
// { dg-final { scan-assembler {\mcos\M} } }
// { dg-final { scan-remark-not {computed at compile time} } }
#include "math-refused.h"
