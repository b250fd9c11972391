// On PowerPC, GCC would address a table as table - 0x7ffffffd + i.
// { dg-do run }
// { dg-options "-Os -fplugin-arg-loopcost-stress -fplugin-arg-loopcost-unroll=off" }
// { dg-final { scan-remark {no table: .* does not link} { target { powerpc && lp64 } } } }
#include "../../torture/twin.h"

TWIN (unsigned long long, hash, (unsigned long long sum), {
  for (unsigned i = 0x7ffffffd; i < 0x80000001; i++)
    if (i & 1)
      sum = sum * 31 + i + i / 19 * i % 255;
  return sum;
})

int
main (void)
{
  SAME (hash, 1);
}
