// The mask is invariant and comes from a secret bit.  Two copies of the loop,
// chosen by a branch on it, would leak the bit.
// { dg-do run }
// { dg-options "-O2 -fplugin-arg-loopcost-stress" }
// { dg-final { scan-remark {optimized: .*unrolled by} { target { ! thumb1 } } } }
// { dg-final { scan-dump-not optimized {if \(mask} } }
#include <stdint.h>

#define SECRET 1

__attribute__ ((noipa)) uint32_t
subject (uint32_t *x, const uint32_t *modulus, unsigned limbs)
{
  uint32_t mask = -(x[0] & 1);
  uint64_t carry = 0;
  for (unsigned i = 0; i < limbs; i++)
    {
      carry += (uint64_t)x[i] + (modulus[i] & mask);
      x[i] = carry;
      carry >>= 32;
    }
  return carry;
}

uint32_t x[14] = { 6 + SECRET, [13] = 5 }, modulus[14] = { -1, -1, [13] = -1 };

int
main (void)
{
  return subject (x, modulus, 14) != SECRET || x[0] != 6 || x[2] != SECRET
         || x[13] != 5 - SECRET;
}
