// With the switches on, profit is not asked for; the limits still hold.
// { dg-do run }
// { dg-options "-O2 -fplugin-arg-loopcost-unroll-partial=on -fplugin-arg-loopcost-unroll-runtime=on -fplugin-arg-loopcost-unroll-threshold=40 -fplugin-arg-loopcost-unroll-max-count=7 -fno-tree-vectorize" }
// { dg-final { scan-remark {unrolled by 7 \(343 iterations\)} } }
// { dg-final { scan-remark {by 4 \(331 iterations, with a remainder of 3\)} } }
// { dg-final { scan-remark {by 4 \(run-time trip count, with a remainder} } }
// { dg-final { scan-remark {at run time: it runs at most [78] times} } }
// { dg-final { scan-remark {at run time: .* over expansion-budget=4} { target { ! thumb1 } } } }
#include "../../torture/twin.h"

#define HASH(name, head)                                                      \
  TWIN (unsigned, name, (const unsigned *x, int n), {                         \
    unsigned sum = 0;                                                         \
    for                                                                       \
      head sum = (sum >> 1) + x[i];                                           \
    return sum;                                                               \
  })

HASH (divisible, (int i = 0; i < 343; i++))
HASH (prime, (int i = 0; i < 331; i++))
HASH (runtime, (int i = 0; i < n; i++))
HASH (bounded, (int i = 0; i < (n & 7); i++))
HASH (dear_count, (int i = 0; i < 343; i += n + 1))

int
main (void)
{
  unsigned x[343];
  for (int i = 0; i < 343; i++)
    x[i] = rand ();
  for (int n = 0; n < 20; n++)
    {
      SAME (divisible, x, n);
      SAME (prime, x, n);
      SAME (runtime, x, n);
      SAME (bounded, x, n);
      SAME (dear_count, x, n);
    }
}
