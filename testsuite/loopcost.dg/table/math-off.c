// { dg-options "-O2 -fplugin-arg-loopcost-table-math=off" }
// { dg-final { scan-assembler {\mcos\M} } }
#include "math-refused.h"
