// A guarded division is never evaluated, and a value used after the loop comes
// from the iteration that left it, not from past the table.
// { dg-do run }
// { dg-options "-O2 -fplugin-arg-loopcost-unroll=off" }
// { dg-final { scan-remark-times {computed at compile time as a table} 3 } }
// { dg-final { scan-remark {no table: in some iteration .* undefined} } }
#include "../../torture/twin.h"

TWIN (unsigned, known_guard, (unsigned sum), {
  for (int i = 0; i < 60; i++)
    if (i != 17)
      sum = sum * 3 + 9000 / (i - 17) % 13;
  return sum;
})

TWIN (unsigned, unknown_guard, (unsigned sum, int skipped), {
  for (int i = 0; i < 60; i++)
    if (i != skipped)
      sum = sum * 3 + 9000 / (i - 17) % 13;
  return sum;
})

TWIN (unsigned, early_exit, (unsigned limit), {
  unsigned sum = 0, last = 0;
  for (int i = 0; i < 60; i++)
    {
      last = i * i * 7 % 101 + 900 / (i + 5);
      if ((sum += last) > limit)
        break;
    }
  return sum * 1000 + last;
})

TWIN (unsigned, runtime_outer, (int rows, unsigned sum), {
  for (int row = 0; row < rows; row++)
    for (int i = 0; i < 60; i++)
      sum = sum * 3 + row + i * i * 5 % 97;
  return sum;
})

int
main (void)
{
  SAME (known_guard, 1);
  SAME (unknown_guard, 1, 17);
  for (unsigned limit = 0; limit < 6000; limit += 150)
    SAME (early_exit, limit);
  SAME (runtime_outer, 0, 1);
  SAME (runtime_outer, 3, 1);
}
