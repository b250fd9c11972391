/* The test that lets the counter be widened also bounds the loop, and GCC then
   takes the signed J for a variable that never wraps.  */
// { dg-do run }
// { dg-additional-options "-fplugin-arg-loopcost-stress -fplugin-arg-loopcost-unroll=off" }
#include "../../torture/twin.h"

unsigned char in[256];
unsigned out[256];

__attribute__ ((noipa)) void
mark (int n, int a)
{
  for (signed char j = 123;
       j != (signed char)(123 + n * 7ULL) && in[(unsigned char)j] < 20; j += 7)
    out[j + 128] ^= a;
}

int
main (void)
{
  mark (4, 1);
  CHECK (out[251] == 1 && out[2] == 1 && out[9] == 1 && out[16] == 1);
  CHECK (out[23] == 0);
  return 0;
}
