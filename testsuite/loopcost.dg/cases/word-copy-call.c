// GCC turns a loop that copies aligned words into memcpy, which a C library
// built for size (modelled below) does by bytes. Wanted: the words are copied
// in line.  From GCC 14 on a trial turns that down, since it does not count
// the time inside memcpy.
// { dg-do run { target arm } }
// { dg-options "-O2 -mcpu=cortex-m4" }
// { dg-final { scan-remark {optimized: loopcost: kept as a loop that copies words} { xfail gcc14 } } }
#include <stddef.h>
#include <stdint.h>

__attribute__ ((noipa,
                optimize ("Os", "no-tree-loop-distribute-patterns"))) void *
memcpy (void *to, const void *from, size_t n)
{
  volatile char *d = to;
  for (const char *s = from, *end = s + n; s != end;)
    *d++ = *s++;
  return to;
}

__attribute__ ((noipa)) void
subject (uint32_t *restrict screen, const uint32_t *restrict tile,
         unsigned words, unsigned rows, unsigned pitch)
{
  for (unsigned y = 0; y < rows; y++, screen += pitch, tile += words)
    for (unsigned x = 0; x < words; x++)
      screen[x] = tile[x];
}

__attribute__ ((optimize ("O0"))) int
main (void)
{
  static uint32_t screen[8 * 20], tile[8 * 16];
  for (unsigned i = 0; i < 8 * 16; i++)
    tile[i] = (i + 1) * 0x9e3779b9;
  subject (screen, tile, 16, 8, 20);
  for (int y = 0; y < 8; y++)
    for (int x = 0; x < 20; x++)
      if (screen[y * 20 + x] != (x < 16 ? tile[y * 16 + x] : 0))
        return 1;
  return 0;
}
