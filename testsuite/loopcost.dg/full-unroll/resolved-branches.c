// The round function, the word and the shift all follow from the counter.
// { dg-do run }
// On POWER9 the chain of results takes as long as the rolled loop.
// { dg-final { scan-remark {unrolled fully \(32 iterations} { target { ! powerpc } } } }
// { dg-final { scan-remark-not {computed at compile time} } }
#include "../../torture/twin.h"

static const unsigned char turn[4] = { 3, 7, 11, 19 };

TWIN (unsigned, mix, (const unsigned *word, unsigned a, unsigned b), {
  for (unsigned i = 0; i < 32; i++)
    {
      unsigned f = i < 16 ? (a & b) + word[i] : (a ^ b) + word[5 * i % 16];
      a = b;
      b += f << turn[i % 4] | f >> (32 - turn[i % 4]);
    }
  return a ^ b;
})

int
main (void)
{
  unsigned word[16];
  for (int i = 0; i < 16; i++)
    word[i] = rand ();
  SAME (mix, word, 1, 2);
  SAME (mix, word, -1, 0x12345678);
}
