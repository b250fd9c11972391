// GCC cannot count this loop, but the evaluator can run it.
// { dg-do run }
// { dg-final { scan-remark {unrolled fully \(15 iterations} } }
#include "../../torture/twin.h"

TWIN (unsigned, walk, (const unsigned *x), {
  unsigned sum = 0, state = 1;
  do
    {
      sum = sum * 2 + x[state];
      state = state >> 1 ^ (state & 1 ? 12 : 0);
    }
  while (state != 1);
  return sum;
})

int
main (void)
{
  unsigned x[16];
  for (int i = 0; i < 16; i++)
    x[i] = rand ();
  SAME (walk, x);
}
