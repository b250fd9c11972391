/* Keccak-f[1600] rounds: unrolling the 5x5 loops resolves every index and
 * frees the arrays from memory.  */
#include "kernel.h"

static const uint8_t offset[25]
    = { 0,  1,  62, 28, 27, 36, 44, 6,  55, 20, 3,  10, 43,
        25, 39, 41, 45, 15, 21, 8,  18, 2,  61, 56, 14 };

static uint64_t
rotate (uint64_t v, unsigned by)
{
  return v << by | v >> (-by & 63);
}

void
kernel (const struct data *restrict in, struct data *restrict out)
{
  uint64_t a[25], b[25], parity[5];
  for (int i = 0; i < 25; i++)
    a[i] = in->u64[i];
  for (int round = 0; round < 24; round++)
    {
      for (int x = 0; x < 5; x++)
        parity[x] = a[x] ^ a[x + 5] ^ a[x + 10] ^ a[x + 15] ^ a[x + 20];
      for (int x = 0; x < 5; x++)
        for (int y = 0; y < 5; y++)
          a[x + 5 * y]
              ^= parity[(x + 4) % 5] ^ rotate (parity[(x + 1) % 5], 1);
      for (int x = 0; x < 5; x++)
        for (int y = 0; y < 5; y++)
          b[y + 5 * ((2 * x + 3 * y) % 5)]
              = rotate (a[x + 5 * y], offset[x + 5 * y]);
      for (int y = 0; y < 5; y++)
        for (int x = 0; x < 5; x++)
          a[x + 5 * y] = b[x + 5 * y]
                         ^ (~b[(x + 1) % 5 + 5 * y] & b[(x + 2) % 5 + 5 * y]);
      a[0] ^= in->u64[32 + round];
    }
  for (int i = 0; i < 25; i++)
    out->u64[i] = a[i];
}
