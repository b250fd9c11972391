/* Test data, checksums and the library routines that compilers call unasked.
 */
#include "hwloop.h"

static uint32_t
next (void)
{
  static uint32_t state = 1;
  state = state * 747796405u + 12345u;
  return state >> 16;
}

void
fill_bytes (void *p, size_t size)
{
  for (unsigned char *b = p; size; size--)
    *b++ = next ();
}

void
fill_ints (int *p, size_t count, int low, int high)
{
  while (count--)
    *p++ = low + (int)(next () % (high - low + 1));
}

void
fill_floats (float *p, size_t count)
{
  while (count--)
    *p++ = (int)(next () % 63) - 31;
}

unsigned
hash_bytes (const void *p, size_t size)
{
  unsigned h = 1;
  for (const unsigned char *b = p; size; size--)
    h = (h ^ *b++) * 0x2c1b3c6du;
  return h;
}

void *
memset (void *dst, int c, size_t size)
{
  for (char *d = dst; size; size--)
    *d++ = c;
  return dst;
}

void *
memmove (void *dst, const void *src, size_t size)
{
  char *d = dst;
  const char *s = src;
  if (d < s)
    while (size--)
      *d++ = *s++;
  else
    while (size--)
      d[size] = s[size];
  return dst;
}

void *memcpy (void *, const void *, size_t)
    __attribute__ ((alias ("memmove")));
