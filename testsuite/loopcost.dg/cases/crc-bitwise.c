// A CRC computed bit by bit spends much of its time counting to eight. Wanted:
// the inner loop unrolled; the outer one stays.
// { dg-do run }
// { dg-final { scan-remark {optimized: loopcost: unrolled fully \(8 } { target { x86 && { ! gcc15 } } } } }
#include <stddef.h>
#include <stdint.h>

__attribute__ ((noipa)) uint32_t
subject (const char *text, size_t n)
{
  uint32_t state = UINT32_MAX;
  while (n--)
    {
      state ^= (uint8_t)*text++;
      for (int bit = 0; bit < 8; bit++)
        state = state >> 1 ^ (-(state & 1) & 0xedb88320);
    }
  return ~state;
}

__attribute__ ((optimize ("O0"))) int
main (void)
{
  return subject ("", 0) != 0 || subject ("123456789", 9) != 0xcbf43926
         || subject ("abcdefghijklmnopqrstuvwxyz", 26) != 0x4c2750bd;
}
