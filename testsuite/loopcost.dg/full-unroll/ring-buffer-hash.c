// Eighty rounds in one loop are far over the threshold, but half of their work
// only finds out which round it is.
// { dg-do run }
// { dg-final { scan-remark {optimized: .*unrolled fully \(80 iter} { target x86 } } }
#include "../../torture/twin.h"

#define ROL(x, n) ((x) << (n) | (x) >> (32 - (n)))

TWIN (unsigned, rounds, (const unsigned *block), {
  unsigned w[16], a = 1, b = 2, c = 3, d = 4, e = 5;
  for (int i = 0; i < 16; i++)
    w[i] = block[i];
  for (int i = 0; i < 80; i++)
    {
      if (i >= 16)
        w[i & 15] = ROL (w[(i + 13) & 15] ^ w[(i + 8) & 15] ^ w[(i + 2) & 15]
                             ^ w[i & 15],
                         1);
      unsigned f = i < 20   ? ((b & c) | (~b & d)) + 0x5a827999
                   : i < 40 ? (b ^ c ^ d) + 0x6ed9eba1
                   : i < 60 ? ((b & c) | (b & d) | (c & d)) + 0x8f1bbcdc
                            : (b ^ c ^ d) + 0xca62c1d6;
      f += ROL (a, 5) + e + w[i & 15];
      e = d, d = c, c = ROL (b, 30), b = a, a = f;
    }
  return a ^ b ^ c ^ d ^ e;
})

int
main (void)
{
  unsigned block[16];
  for (int i = 0; i < 16; i++)
    block[i] = rand ();
  SAME (rounds, block);
}
