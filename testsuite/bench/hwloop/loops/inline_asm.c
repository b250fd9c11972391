// Body with an inline asm that leaves lr and ctr alone: total of leading
// zeros.
#include "hwloop.h"

#ifdef __arm__
#define CLZ "clz %0, %1"
#else
#define CLZ "cntlzw %0, %1"
#endif

OPAQUE unsigned
kernel (const uint32_t *words, int n)
{
  unsigned total = 0;
  for (int i = 0; i < n; i++)
    {
      unsigned zeros;
      __asm__(CLZ : "=r"(zeros) : "r"(words[i] >> 1));
      total += zeros;
    }
  return total;
}

unsigned
run (int n)
{
  static uint32_t words[LEN];
  FILL (words);
  return kernel (words, n);
}
