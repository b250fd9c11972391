// Expressions that differ by something cheap share a table, and equal tables
// of two functions are emitted once.
// { dg-do run }
// { dg-options "-O2 -fplugin-arg-loopcost-unroll=off -fno-ipa-icf" }
// { dg-final { scan-remark-times {computed at compile time as a table} 3 } }
// { dg-final { scan-assembler-times {__loopcost_table_\d+:} 1 } }
#include "../../torture/twin.h"

TWIN (unsigned, common_part, (const unsigned char *x), {
  unsigned sum = 0;
  for (int i = 0; i < 90; i++)
    sum = sum * 3 + x[i * i * 7 % 101] - x[(i * i * 7 % 101) ^ 1];
  return sum;
})

TWIN (unsigned, same_contents, (const unsigned char *x), {
  unsigned sum = 0;
  for (int i = 0; i < 90; i++)
    sum = sum * 5 + x[i * i * 7 % 101] - x[(i * i * 14 + 202) % 202 + 3];
  return sum;
})

TWIN (unsigned, other_counter, (const unsigned char *x), {
  unsigned sum = 0;
  for (int i = 101; i > 11; i--)
    sum = sum * 7 + x[i * i * 7 % 101];
  return sum;
})

int
main (void)
{
  unsigned char x[205];
  for (int i = 0; i < 205; i++)
    x[i] = rand ();
  SAME (common_part, x);
  SAME (same_contents, x);
  SAME (other_counter, x);
}
