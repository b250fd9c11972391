// A transform calls cos() on an expression of its two loop indices. Wanted:
// the 144 values come from a constant table. The check allows for a last-bit
// difference between the compiler's cos and the library's.
// { dg-do run }
// { dg-additional-options "-fplugin-arg-loopcost-table-math=on" }
// { dg-final { scan-remark {optimized: loopcost: .*as a table of} { target x86 } } }
#include <math.h>

__attribute__ ((noipa)) void
subject (double *restrict band, const double *sample)
{
  for (int f = 0; f < 12; f++)
    {
      double total = 0;
      for (int t = 0; t < 12; t++)
        total += sample[t] * cos ((t + 0.5) * f * (M_PI / 12));
      band[f] = total;
    }
}

__attribute__ ((optimize ("O0"))) int
main (void)
{
  double sample[12], band[12];
  for (int t = 0; t < 12; t++)
    sample[t] = t * t % 7 - 2.5;
  subject (band, sample);
  for (int f = 0; f < 12; f++)
    {
      double total = 0;
      for (int t = 0; t < 12; t++)
        total += sample[t] * cos ((t + 0.5) * f * (M_PI / 12));
      if (!(fabs (band[f] - total) < 1e-13))
        return 1;
    }
  return 0;
}
