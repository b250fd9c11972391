// { dg-do run }
// { dg-final { scan-remark-times {in closed form, and the loop removed} 7 } }
// { dg-final { scan-remark-times {removed with the loop around it} 8 { target { ! thumb1 } } } }
#include "../../torture/twin.h"

#define NEST(name, type, counter, loops, step)                                \
  TWIN (type, name, (counter n), {                                            \
    type sum = 0;                                                             \
    loops sum += (step);                                                      \
    return sum;                                                               \
  })
#define FOR(counter, i, from, to) for (counter i = (from); i < (to); i++)

NEST (pairs, unsigned, int, FOR (int, i, 0, n) FOR (int, j, i + 1, n), 1)
NEST (unsigned_pairs, unsigned, unsigned,
      FOR (unsigned, i, 0, n) FOR (unsigned, j, i + 1, n), 1)
NEST (wide_pairs, long long, int, FOR (int, j, 0, n) FOR (int, i, 0, j), 1)
NEST (size_pairs, size_t, size_t, FOR (size_t, j, 0, n) FOR (size_t, i, 0, j),
      i)
NEST (products, unsigned, int, FOR (int, i, 0, n) FOR (int, j, i, n), i *j)
NEST (square, unsigned, int, FOR (int, i, 0, n) FOR (int, j, 2, n), i + j)
NEST (triples, unsigned, int,
      FOR (int, i, 0, n) FOR (int, j, i + 1, n) FOR (int, k, j + 1, n), 1)

int
main (void)
{
  for (int n = 0; n < 70; n += 1 + n / 5)
    {
      SAME (pairs, n);
      SAME (unsigned_pairs, n);
      SAME (wide_pairs, n);
      SAME (size_pairs, n);
      SAME (products, n);
      SAME (square, n);
      SAME (triples, n);
    }
  CHECK (pairs (-3) == 0 && triples (-1) == 0);
  CHECK (pairs (2000000000) == (unsigned)1999999999000000000);
  CHECK (wide_pairs (2000000000) == 1999999999000000000);
}
