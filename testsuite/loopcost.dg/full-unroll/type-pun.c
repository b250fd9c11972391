// Undefined, but it works with stock GCC, and real scrypt code does the same.
// Once stir is unrolled, GCC moves its loads past the wide stores.
// { dg-do run }
// { dg-final { scan-remark {'block' is accessed as types that may not alias} } }
#include "../../torture/twin.h"
#include <stdint.h>

static inline void
stir (uint32_t *words)
{
  uint32_t x[4];
  for (int i = 0; i < 4; i++)
    x[i] = words[3 * i] ^ words[3 * i + 1] >> 3;
  for (int i = 0; i < 4; i++)
    words[3 * i + 2] += x[i] * x[(i + 1) % 4];
}

#define MIXER(NAME, WIDE)                                                     \
  __attribute__ ((noipa)) void NAME (void *out, const uint64_t *keys, int n)  \
  {                                                                           \
    _Alignas(8) unsigned char block[64];                                      \
    __builtin_memcpy (block, keys + 8, sizeof block);                         \
    for (int round = 0; round < n; round++)                                   \
      {                                                                       \
        for (int j = 0; j < n; j++)                                           \
          ((WIDE *)block)[j] ^= keys[j];                                      \
        stir ((uint32_t *)block);                                             \
      }                                                                       \
    __builtin_memcpy (out, block, sizeof block);                              \
  }

typedef uint64_t __attribute__ ((may_alias)) any_word;

MIXER (punned, uint64_t)
MIXER (proper, any_word)

int
main (void)
{
  uint64_t keys[16], got[8], expected[8];
  for (int i = 0; i < 16; i++)
    keys[i] = rand () * 0x9e3779b97f4a7c15;
  punned (got, keys, 7);
  proper (expected, keys, 7);
  CHECK (!__builtin_memcmp (got, expected, sizeof got));
}
