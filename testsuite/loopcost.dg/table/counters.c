// Any start, step and exit test; unsigned bounds are not sign-extended.
// { dg-do run }
// { dg-options "-O2 -fplugin-arg-loopcost-unroll=off" }
// { dg-additional-options "-fplugin-arg-loopcost-table-min-cost=7" { target arm } }
// { dg-final { scan-remark-times {a table of 50 1-byte entries} 6 { target { ! powerpc } } } }
#include "../../torture/twin.h"

#define HASH(name, head, i)                                                   \
  TWIN (unsigned, name, (const unsigned char *x), {                           \
    unsigned sum = 0;                                                         \
    for                                                                       \
      head sum = sum * 3 + x[(unsigned)(i) * (i) / 7 % 61];                   \
    return sum;                                                               \
  })

HASH (down, (int i = 150; i > 0; i -= 3), i)
HASH (inclusive, (int i = -20; i <= 29; i++), i)
HASH (not_equal, (unsigned i = 7; i != 257; i += 5), i)
HASH (high, (unsigned i = 0x7fffffe0; i < 0x80000012; i++), i)
HASH (wrapping, (unsigned char i = 230; i != 24; i++), i)
HASH (pointer, (const unsigned char *p = x + 11; p < x + 61; p++), p - x)

int
main (void)
{
  unsigned char x[61];
  for (int i = 0; i < 61; i++)
    x[i] = rand ();
  SAME (down, x);
  SAME (inclusive, x);
  SAME (not_equal, x);
  SAME (high, x);
  SAME (wrapping, x);
  SAME (pointer, x);
}
