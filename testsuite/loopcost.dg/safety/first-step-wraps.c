/* The test that lets the counter be widened also bounds the loop, and GCC then
   takes the signed J for a variable that never wraps.  */
// { dg-do run }
// { dg-additional-options "-fplugin-arg-loopcost-stress -fplugin-arg-loopcost-unroll=off" }
#include "../../torture/twin.h"

/* It does so only for a typedef.  */
typedef signed char i8;

unsigned char in[256];
unsigned out[256];

__attribute__ ((noipa)) unsigned long long
mark (int n, int a)
{
  unsigned long long bits = 3;
  for (i8 j = 123; j != (i8)(123 + n * 7ULL) && in[(unsigned char)j] > 20;
       j += 7)
    {
      out[j + 128] ^= a;
      bits = bits << 1 | ((bits >> 6 ^ bits >> 3) & 1);
    }
  return bits;
}

int
main (void)
{
  __builtin_memset (in, 99, sizeof in);
  mark (4, 1);
  CHECK (out[251] == 1 && out[2] == 1 && out[9] == 1 && out[16] == 1);
  CHECK (out[23] == 0);
  return 0;
}
