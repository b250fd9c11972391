// Each way to say "hot" has its function compiled for speed, and no other.
// { dg-do run }
// { dg-options "-Os" }
// { dg-final { scan-remark-times {optimized: .*function is compiled for speed} 3 } }
// { dg-final { scan-remark-times {not compiled for speed: a directive forbids} 1 } }
// { dg-final { scan-remark-times {optimized: .*unrolled fully} 4 } }
// { dg-final { scan-remark {:35:.*missed: .*the loop is cold} } }
#include "../reshape/arrays.h"

static const int weight[12] = { [1] = 3, [7] = -1, [11] = 9 };

#define DOT(sum, x)                                                           \
  for (int i = 0; i < 12; i++)                                                \
    sum = (sum ^ (x)[i] >> i) + weight[i] * sum;
#define DOTTER(name)                                                          \
  TWIN (unsigned, name, (const unsigned *x), {                                \
    unsigned sum = 0;                                                         \
    DOT (sum, x)                                                              \
    return sum;                                                               \
  })

__attribute__ ((hot)) DOTTER (by_gcc_attribute);
__attribute__ ((loopcost ("hot(100)"))) DOTTER (by_attribute);
__attribute__ ((loopcost ("hot speed(disable)"))) DOTTER (loops_only);
DOTTER (plain);

// Only the first loop gets bytes.
__attribute__ ((noipa)) unsigned
by_pragma (const unsigned *x)
{
  unsigned sum = 0, rest = 0;
#pragma loopcost hot
  DOT (sum, x)
  x += 12;
  DOT (rest, x)
  return sum + rest;
}

int
main (void)
{
  static unsigned words[24];
  scramble (words, sizeof words, 1);
  SAME (by_gcc_attribute, words);
  SAME (by_attribute, words);
  SAME (loops_only, words);
  CHECK (by_pragma (words) == plain (words) + plain (words + 12));
}
