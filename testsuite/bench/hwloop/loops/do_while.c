// do-while with --n and no guard (n = 0 is run as 1): multi-word multiply by
// one word.
#include "hwloop.h"

OPAQUE uint32_t
kernel (uint32_t *words, uint32_t factor, unsigned n)
{
  uint32_t carry = 0;
  do
    {
      uint64_t product = (uint64_t)*words * factor + carry;
      *words++ = product;
      carry = product >> 32;
    }
  while (--n);
  return carry;
}

unsigned
run (int n)
{
  static uint32_t words[LEN];
  FILL (words);
  uint32_t carry = kernel (words, 1000000000, n ? n : 1);
  return HASH (words) + carry;
}
