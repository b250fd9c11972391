// The pragma sits on a loop whose condition is `a && b`. Wanted: the loop is
// unrolled as asked, into eight copies that each keep the second test.
// { dg-do run }
// { dg-final { scan-remark {optimized: loopcost: .*unrolled} } }
#include <stdint.h>

__attribute__ ((noipa)) uint64_t
subject (const uint8_t *text)
{
  uint64_t packed = 0;
#pragma GCC unroll 8
  for (int k = 0; k < 8 && text[k]; k++)
    packed |= (uint64_t)text[k] << 8 * k;
  return packed;
}

__attribute__ ((optimize ("O0"))) int
main (void)
{
  static const uint8_t text[] = { 1, 2, 3, 4, 5, 6, 7, 8, 9, 0 };
  return subject (text) != 0x0807060504030201
         || subject (text + 1) != 0x0908070605040302
         || subject (text + 2) != 0x09080706050403
         || subject (text + 6) != 0x090807 || subject (text + 9) != 0;
}
