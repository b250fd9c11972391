// The sum of all integers in [from, to) is a quadratic recurrence. Wanted: the
// loop gives way to its closed form, exact modulo 2^64.
// { dg-do run }
// { dg-final { scan-remark {optimized: loopcost: .*(closed|exit value)} { target lp64 } } }
#include <stdint.h>

__attribute__ ((noipa)) uint64_t
subject (uint64_t from, uint64_t to)
{
  uint64_t total = 0;
  for (uint64_t v = from; v < to; v++)
    total += v;
  return total;
}

__attribute__ ((optimize ("O0"), noinline)) static uint64_t
reference (uint64_t from, uint64_t to)
{
  uint64_t total = 0;
  for (uint64_t v = from; v < to; v++)
    total += v;
  return total;
}

__attribute__ ((optimize ("O0"))) int
main (void)
{
  static const uint64_t range[][2] = {
    { 0, 0 },
    { 9, 2 },
    { 5, 6 },
    { 0, 1000 },
    { 0xffffff00, 0x100000101 },
    { UINT64_MAX - 500, UINT64_MAX },
  };
  for (int t = 0; t < 6; t++)
    if (subject (range[t][0], range[t][1])
        != reference (range[t][0], range[t][1]))
      return 1;
  return 0;
}
