// Folding these calls would take minutes.
// { dg-options "-O2 -fplugin-arg-loopcost-table-math=on -fplugin-arg-loopcost-table-max-bytes=65536 -fplugin-arg-loopcost-table-total-bytes=65536" }
// { dg-final { scan-remark {no table: the nest is past the evaluator's budget} } }
#include <math.h>
void
f (double *restrict out, const double *in)
{
  for (int i = 0; i < 4096; i++)
    out[i] = in[i] * jn (i, i * 1.5);
}
