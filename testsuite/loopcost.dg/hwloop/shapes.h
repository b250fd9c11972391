/* Eleven loops, of which stock GCC converts few on Arm and fewer under -Os. */

#include "hwloop.h"

TWINS (branches, (const unsigned *p, int n), {
  unsigned a = 1, b = 2;
  for (int i = 0; i < n; i++)
    if (p[i] & 4)
      a += b * p[i] + (a >> 3), b ^= a >> 5, b += 77;
    else
      b -= (a ^ p[i]) >> 2, a = a * 5 + (b >> 1), a ^= 99;
  return a + b;
})

TWINS (cases, (const unsigned *p, int n), {
  unsigned a = 1;
  for (int i = 0; i < n; i++)
    switch (p[i] >> 3 & 7)
      {
      case 0:
        a += 4;
        break;
      case 1:
        a *= 7;
        break;
      case 2:
        a ^= a >> 3;
        break;
      case 3:
        a <<= 1;
        break;
      case 4:
        a -= p[i];
        break;
      case 5:
        a = ~a;
        break;
      case 6:
        a |= 64;
      }
  return a;
})

TWINS (early_exit, (const unsigned *p, int n), {
  unsigned sum = 0;
  for (int i = 0; i < n; i++)
    {
      if (unlikely (p[i] % 16 == 15))
        return ~sum;
      sum += p[i];
    }
  return sum;
})

TWINS (two_counts, (const unsigned *p, int n, int stop), {
  unsigned sum = 0;
  for (int i = 0; i < n; i++)
    {
      sum = 3 * sum + p[i];
      if (unlikely (i == stop))
        return ~sum;
      sum ^= sum >> 9;
    }
  return sum;
})

TWINS (step_three, (const unsigned *p, int n), {
  unsigned sum = 0;
  for (int i = 0; i < n; i += 3)
    sum = 3 * sum + p[i];
  return sum;
})

TWINS (step_four, (const unsigned *p, size_t n), {
  unsigned sum = 0;
  for (size_t i = 0; i < n; i += 4)
    sum = 3 * sum + p[i];
  return sum;
})

TWINS (downwards, (const unsigned *p, int n), {
  unsigned sum = 0;
  for (; n > 0; n -= 2)
    sum = 3 * sum + p[n];
  return sum;
})

TWINS (inclusive, (const unsigned *p, unsigned last), {
  unsigned sum = 0;
  for (unsigned i = 0; i <= last; i++)
    sum = 3 * sum + *p++;
  return sum;
})

TWINS (narrow, (const unsigned *p, uint8_t n), {
  unsigned sum = 0;
  for (uint8_t i = 0; i < n; i++)
    sum = 3 * sum + p[i];
  return sum;
})

TWINS (wide, (uint64_t n), {
  unsigned x = 1;
  for (uint64_t i = 0; i < n; i++)
    x ^= x << 7, x ^= x >> 9;
  return x;
})

TWINS (pointers, (const unsigned *p, const unsigned *end), {
  unsigned sum = 0;
  for (; p < end; p++)
    sum = 3 * sum + *p;
  return sum;
})

PLAIN int
main (void)
{
  fill_words ();
  for (int n = -2; n < 300; n += n < 10 ? 1 : 41)
    {
      const unsigned size = n < 0 ? 0 : n;
      AGREE (branches, words, n);
      AGREE (cases, words, n);
      AGREE (early_exit, words + size, n);
      AGREE (two_counts, words, n, 5);
      AGREE (two_counts, words, n, -1);
      AGREE (step_three, words, n);
      AGREE (step_four, words, size);
      AGREE (downwards, words, n);
      AGREE (inclusive, words, size);
      AGREE (narrow, words, size);
      AGREE (wide, size);
      AGREE (pointers, words + 2, words + 2 + n);
    }
  return 0;
}
