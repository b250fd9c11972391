// A dot product with const coefficients, most of them zero. Wanted: all 30
// trips unrolled, because only five terms survive.
// { dg-do run }
// { dg-final { scan-remark {optimized: loopcost: unrolled fully \(30 } } }
// { dg-final { scan-assembler-not "weight" } }
#include <stdint.h>

static const int64_t weight[30]
    = { [0] = 1, [7] = -1, [13] = 4, [22] = 1, [29] = -2 };

__attribute__ ((noipa)) int64_t
subject (const int64_t *sample)
{
  int64_t total = 0;
  for (int k = 0; k < 30; k++)
    total += weight[k] * sample[k];
  return total;
}

__attribute__ ((optimize ("O0"))) int
main (void)
{
  int64_t sample[40];
  for (int k = 0; k < 40; k++)
    sample[k] = k * k * 1001 - 70000;
  for (const int64_t *s = sample; s < sample + 10; s++)
    if (subject (s) != s[0] - s[7] + 4 * s[13] + s[22] - 2 * s[29])
      return 1;
  return 0;
}
