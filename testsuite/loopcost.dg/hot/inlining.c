// A hot function inlines what is safe to copy; others still call it.
// { dg-do run }
// { dg-options "-Os -g" }
// { dg-final { scan-remark-times {a call of 'mix' is inlined} 2 } }
// { dg-final { scan-remark-times {is inlined} 2 } }
#include "../reshape/arrays.h"

#define MIX(x) (((x)*5 ^ (x) >> 3) * 9 + ((x) >> 7 & (x)) * 3 + ((x) >> 11))

volatile unsigned port;

unsigned
mix (unsigned x)
{
  return MIX (x);
}

unsigned
keeps_time (unsigned x)
{
  return MIX (x) + port;
}

__attribute__ ((noinline)) unsigned
forbidden (unsigned x)
{
  return MIX (x) + 1;
}

__attribute__ ((weak)) unsigned
replaceable (unsigned x)
{
  return MIX (x) + 2;
}

__attribute__ ((section (".text.ram"))) unsigned
placed (unsigned x)
{
  return MIX (x) + 3;
}

#define HASHER(name)                                                          \
  TWIN (unsigned, name, (const unsigned *x, int n), {                         \
    unsigned sum = 0;                                                         \
    for (int i = 0; i < n; i++)                                               \
      sum = mix (sum) + keeps_time (x[i]) + forbidden (sum)                   \
            + replaceable (sum) + placed (sum) + mix (x[i]);                  \
    return sum;                                                               \
  })

__attribute__ ((hot)) HASHER (hot);
HASHER (usual);

int
main (void)
{
  static unsigned words[9];
  scramble (words, sizeof words, 1);
  for (int n = 0; n < 9; n++)
    SAME (hot, words, n);
}
