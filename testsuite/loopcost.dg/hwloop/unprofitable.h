/* Two loops that a hardware loop would not speed up.  */

#include "hwloop.h"

TWINS (tiny, (const unsigned *p), {
  unsigned sum = *p;
  for (int i = 0; i < 2; i++)
    sum = (3 * sum + p[sum & 1]) * (sum >> 3 ^ *p) - (sum << 9 | *p);
  return sum;
})

TWINS (leaves_early, (const unsigned *p, int n), {
  unsigned sum = 0;
  for (int i = 0; i < n; i++)
    {
      sum = 3 * sum + p[i];
      if (__builtin_expect ((sum & 6) != 0, 1))
        break;
    }
  return sum;
})

PLAIN int
main (void)
{
  fill_words ();
  for (int n = 0; n < 40; n++)
    {
      AGREE (tiny, words + n);
      AGREE (leaves_early, words + n, n % 4);
    }
  return 0;
}
