// Values are computed in their own types, not as signed 32-bit integers, and
// are stored in the narrowest type that holds them.
// { dg-do run }
// { dg-options "-O2 -fplugin-arg-loopcost-unroll=off -fno-tree-vectorize -fplugin-arg-loopcost-table-min-cost=4" }
// { dg-final { scan-remark {a table of 41 8-byte entries} } }
// { dg-final { scan-remark {a table of 42 4-byte entries} } }
// { dg-final { scan-remark {a table of 43 2-byte entries} } }
// { dg-final { scan-remark {a table of 44 1-byte entries} } }
// { dg-final { scan-remark {a table of 45 4-byte entries} } }
// { dg-final { scan-remark {a table of 46 1-byte entries} { target int128 } } }
#include "../../torture/twin.h"

#define FOLD(name, type, trips, value)                                        \
  TWIN (type, name, (type sum), {                                             \
    for (int i = 0; i < (trips); i++)                                         \
      sum = sum / 2 + (value);                                                \
    return sum;                                                               \
  })

FOLD (wide, unsigned long long, 41, (i * 0x9e3779b97f4a7c15u) / (i + 3))
FOLD (high_bit, unsigned, 42, (i * 0x9e3779b9u) / (i % 3 + 1))
FOLD (negative, long long, 43, (i - 20) * 5000LL / (i + 9))
FOLD (narrow, int, 44, (signed char)(i *i *i / 7))
FOLD (single, float, 45, 1.0f / (i * i + 3))
#ifdef __SIZEOF_INT128__
FOLD (widest, __int128, 46, ((__int128)i << 90) % (i + 55))
#endif

int
main (void)
{
  SAME (wide, 1);
  SAME (high_bit, 2);
  SAME (negative, 3);
  SAME (narrow, 4);
  SAME (single, 5);
#ifdef __SIZEOF_INT128__
  SAME (widest, 6);
#endif
}
