// effort=speed is what makes -Os spend bytes.
// { dg-do run }
// { dg-options "-Os -fplugin-arg-loopcost-effort=speed -fplugin-arg-loopcost-table=off" }
// { dg-additional-options "-mcpu=cortex-m4" { target arm } }
// { dg-final { scan-remark {optimized: .*unrolled fully \(16 iter.* for \d+ bytes} } }
#include "../../torture/twin.h"

TWIN (unsigned, digest, (const unsigned *key), {
  unsigned sum = 0;
  for (int i = 0; i < 16; i++)
    sum = sum * 3 + (key[i * 7 % 16] >> i % 5);
  return sum;
})

int
main (void)
{
  unsigned key[16];
  for (int i = 0; i < 16; i++)
    key[i] = rand ();
  SAME (digest, key);
}
