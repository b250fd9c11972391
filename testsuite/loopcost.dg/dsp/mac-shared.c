// Neighbouring sums share their products, so one can end a pair in each.
// { dg-do run { target arm } }
// { dg-options "-O2 -mcpu=cortex-m4 -fplugin-arg-loopcost-stress" }
// { dg-final { scan-remark {optimized: .*6 DSP instructions take} } }
#include "../reshape/arrays.h"

TWIN (uint32_t, energies, (const int16_t *x), {
  uint32_t total = 0;
  for (int i = 0; i < 3; i++)
    {
      uint32_t sum = 16384;
      sum += x[i] * x[i];
      sum += x[i + 1] * x[i + 1];
      sum += x[i + 2] * x[i + 2];
      sum += x[i + 3] * x[i + 3];
      sum += x[i + 4] * x[i + 4];
      total = total * 3 + sum;
    }
  return total;
})

int
main (void)
{
  int16_t samples[7];
  scramble (samples, sizeof samples, 1);
  SAME (energies, samples);
}
