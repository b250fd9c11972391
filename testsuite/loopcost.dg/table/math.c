// Calls are tabulated where GCC would fold them, so errno is still set.
// { dg-do run }
// { dg-options "-O2 -fplugin-arg-loopcost-unroll=off -fplugin-arg-loopcost-table-math=on" }
// { dg-final { scan-remark-times {a table of 64 8-byte entries} 1 { target hard_double } } }
// { dg-final { scan-assembler-not {\m(cos|pow)\M} } }
// { dg-final { scan-assembler {\mlog\M} } }
#include <errno.h>
#include <math.h>

__attribute__ ((noipa)) double
weigh (const double *x)
{
  double sum = 0;
  for (int i = 0; i < 64; i++)
    sum += x[i] * (cos (i * M_PI / 3) + pow (1.5, i % 4));
  return sum;
}

__attribute__ ((noipa)) void
with_pole (double *x)
{
  for (int i = 0; i < 64; i++)
    x[i] += log (i);
}

int
main (void)
{
  static double x[64] = { [2] = 4, [63] = 8 };
  if (fabs (weigh (x) - (4 * (-0.5 + 2.25) + 8 * (-1 + 3.375))) > 1e-9)
    return 1;
  errno = 0;
  with_pole (x);
#ifdef __GLIBC__
  if (errno != ERANGE)
    return 2;
#endif
  return !isinf (x[0]);
}
