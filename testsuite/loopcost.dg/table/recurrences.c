// A shift register, and an inner loop that is wholly known.
// { dg-do run }
// { dg-final { scan-remark {a table of 200 1-byte entries, a constant|a constant, a table of 200 1-byte} } }
// { dg-final { scan-remark {a table of 512 2-byte entries} } }
// { dg-final { scan-remark-times {computed at compile time with the loop} 2 } }
#include "../../torture/twin.h"

TWIN (unsigned, whiten, (const unsigned char *x), {
  unsigned sum = 0, state = 0x1ff;
  for (int i = 0; i < 200; i++)
    {
      unsigned mask = 0;
      for (int bit = 0; bit < 8; bit++)
        {
          mask |= (state & 1) << bit;
          state = state >> 1 | ((state ^ state >> 5) & 1) << 8;
        }
      sum = sum * 3 + (x[i] ^ mask);
    }
  return sum + state;
})

TWIN (unsigned, reorder, (const unsigned char *x), {
  unsigned sum = 0;
  for (unsigned i = 0; i < 512; i++)
    {
      unsigned reversed = 0;
      for (unsigned bit = 0; bit < 9; bit++)
        reversed = reversed << 1 | (i >> bit & 1);
      sum = sum * 3 + x[reversed];
    }
  return sum;
})

int
main (void)
{
  unsigned char x[512];
  for (int i = 0; i < 512; i++)
    x[i] = rand ();
  SAME (whiten, x);
  SAME (reorder, x);
}
