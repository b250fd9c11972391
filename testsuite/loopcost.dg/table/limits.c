// The total limit holds for the unit and not for each function, and goes to
// the best gain for each byte, wherever that stands.
// { dg-do run }
// { dg-options "-O2 -fplugin-arg-loopcost-unroll=off -fplugin-arg-loopcost-table-max-bytes=300 -fplugin-arg-loopcost-table-total-bytes=300" }
// { dg-additional-options "-fplugin-arg-loopcost-table-min-cost=7" { target arm } }
// { dg-final { scan-remark-times {optimized: loopcost: computed at compile} 1 } }
// { dg-final { scan-remark {optimized: .* a table of 202 1-byte entries} } }
// { dg-final { scan-remark-times {table-total-bytes=300 leaves no room} 2 } }
// { dg-final { scan-remark {at least 301 bytes, over table-max-bytes=300} } }
#include "../../torture/twin.h"

#define HASH(name, trips, index)                                              \
  TWIN (unsigned, name, (unsigned sum), {                                     \
    for (int i = 0; i < (trips); i++)                                         \
      sum = sum * 3 + (index);                                                \
    return sum;                                                               \
  })

HASH (first, 201, i *i % 101)
HASH (dearest, 202, (i * i % 101 + 5000 / (i + 3)) * i % 103)
HASH (last, 203, i *i % 107)
HASH (too_long, 301, i *i % 109)

int
main (void)
{
  SAME (first, 1);
  SAME (dearest, 2);
  SAME (last, 3);
  SAME (too_long, 4);
}
