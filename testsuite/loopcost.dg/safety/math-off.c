// table-math=off covers a function whose first argument is an integer.
// { dg-options "-O2 -fplugin-arg-loopcost-table-math=off" }
// { dg-final { scan-assembler {\mjn\M} } }
#include <math.h>
void
f (double *restrict out, const double *in)
{
  for (int i = 0; i < 512; i++)
    out[i] = in[i] * jn (2, i * 0.05);
}
