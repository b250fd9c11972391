// Bodies near 1024 bytes, with a cbz that jumps over the end of the loop. From
// 1024 bytes on, GCC 12 emits doloop_end as subs + bne: 8 bytes, but declared
// as 6.  A cbz that GCC believes is just in range then is not, and the
// assembler rejects the file.
#include "hwloop.h"

// One 4-byte instruction on Thumb-2; MIX (x, k) repeats it K times, K < 256.
#define R1(x) x += x >> 5;
#define R2(x) R1 (x) R1 (x)
#define R4(x) R2 (x) R2 (x)
#define R8(x) R4 (x) R4 (x)
#define R16(x) R8 (x) R8 (x)
#define R32(x) R16 (x) R16 (x)
#define R64(x) R32 (x) R32 (x)
#define R128(x) R64 (x) R64 (x)
#define BIT(x, k, bit)                                                        \
  if ((k)&bit)                                                                \
    {                                                                         \
      R##bit (x)                                                              \
    }
#define MIX(x, k)                                                             \
  BIT (x, k, 1)                                                               \
  BIT (x, k, 2)                                                               \
  BIT (x, k, 4)                                                               \
  BIT (x, k, 8) BIT (x, k, 16) BIT (x, k, 32) BIT (x, k, 64) BIT (x, k, 128)

// HEAD instructions, the cbz, then TAIL more.  PAD adds one 2-byte
// instruction.
#define DEFINE(head, tail, pad)                                               \
  OPAQUE unsigned kernel_##head##_##tail##_##pad (const unsigned *p,          \
                                                  unsigned x, unsigned n)     \
  {                                                                           \
    for (; n; n--)                                                            \
      {                                                                       \
        MIX (x, head)                                                         \
        unsigned word = *p++;                                                 \
        if (unlikely (word == 0))                                             \
          break;                                                              \
        if (pad)                                                              \
          x += word;                                                          \
        MIX (x, tail)                                                         \
      }                                                                       \
    return x;                                                                 \
  }

#define TAILS(F, head, pad)                                                   \
  F (head, 28, pad) F (head, 29, pad) F (head, 30, pad) F (head, 31, pad)
#define ALL(F)                                                                \
  TAILS (F, 222, 0) TAILS (F, 222, 1) TAILS (F, 232, 0) TAILS (F, 232, 1)

ALL (DEFINE)

static unsigned
mix (unsigned x, int times)
{
  for (volatile int i = 0; i < times; i++)
    R1 (x)
  return x;
}

OPAQUE unsigned
expected (const unsigned *p, unsigned x, unsigned n, int head, int tail,
          int pad)
{
  if (n == 0)
    return x;
  x = mix (x, head);
  return *p ? expected (p + 1, mix (x + pad * *p, tail), n - 1, head, tail,
                        pad)
            : x;
}

#define TEST(head, tail, pad)                                                 \
  CHECK (kernel_##head##_##tail##_##pad (words, 99, n)                        \
         == expected (words, 99, n, head, tail, pad));

int
main (void)
{
  static const unsigned words[] = { 5, 6, 7, 0, 9 };
  for (unsigned n = 0; n <= COUNT (words); n++)
    {
      ALL (TEST)
    }
  return 0;
}
