// `level` climbs from INT_MIN past zero without overflowing, but step * trips
// does not fit an int. Wanted: exit values computed without signed overflow.
// GCC 12.2's own final value replacement gets this wrong (PR112305).
// { dg-do run }
#include <limits.h>

int pass;

__attribute__ ((noipa)) unsigned
subject (void)
{
  unsigned credit = 7;
  int level = INT_MIN;
  for (; pass < 3; pass++)
    do
      {
        level += 1 << 16;
        credit += 11;
      }
    while (level < 200000);
  return credit;
}

int
main (void)
{
  // 32772 steps in the first pass, one in each of the other two.
  return subject () != 7 + 11 * (32772 + 2);
}
