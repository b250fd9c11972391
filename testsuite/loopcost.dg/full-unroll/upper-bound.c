// A small bound on the trip count is enough; each copy keeps its test.
// { dg-do run }
// { dg-final { scan-remark {unrolled fully \(at most 3 iterations} } }
#include "../../torture/twin.h"

TWIN (unsigned, tail, (const unsigned char *p, unsigned n), {
  unsigned word = 0;
  n &= 3;
  for (unsigned i = 0; i < n; i++)
    word += p[i] * (1000 / (i + 3) % 17);
  return word;
})

int
main (void)
{
  static const unsigned char p[] = { 9, 200, 77 };
  for (unsigned n = 0; n < 9; n++)
    SAME (tail, p, n);
}
