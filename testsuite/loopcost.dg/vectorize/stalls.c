// GCC would load w[i - 3] and w[i - 2] at once, from two stores in flight.
// { dg-do run }
// { dg-require-effective-target x86 }
// { dg-final { scan-remark-times {kept from the vectoriser} 1 } }
// { dg-final { scan-remark {not vectorised: vector loads would wait} { target { ! gcc15 } } } }
// { dg-final { scan-dump-not optimized {Function expand [^\175]*vector\(} } }
// { dg-final { scan-dump optimized {Function overruled [^\175]*vector\(} } }
#include "../../torture/twin.h"

#define MIX(w, i) (w[i - 3] ^ w[i - 8] ^ w[i - 14] ^ w[i - 16])

TWIN (void, expand, (unsigned *w), {
  for (int i = 16; i < 144; i++)
    w[i] = MIX (w, i) << 1 | MIX (w, i) >> 31;
})

#if __GNUC__ < 15
void
expand_some (unsigned *w, int n)
{
  for (int i = 16; i < n; i++)
    w[i] = MIX (w, i);
}
#endif

// Whole vectors come back as they were stored.
void
aligned (unsigned *w)
{
  for (int i = 8; i < 136; i++)
    w[i] = w[i - 4] ^ w[i - 8];
}

void
overruled (unsigned *w)
{
#pragma loopcost vectorize(force)
  for (int i = 16; i < 144; i++)
    w[i] = MIX (w, i);
}

int
main (void)
{
  unsigned got[144], expected[144];
  for (int i = 0; i < 16; i++)
    got[i] = expected[i] = rand ();
  expand (got);
  expand_ref (expected);
  CHECK (!__builtin_memcmp (got, expected, sizeof got));
}
