/* GCC counts the second loop in terms of the first one's i before its step,
   which nothing else reads after that loop.  */
// { dg-do run }
// { dg-final { scan-remark-times {in closed form, and the loop removed} 5 } }
#include "../../torture/twin.h"

TWIN (unsigned, two_in_a_row, (unsigned a, int n, int m), {
  unsigned sum = 1;
  int i = 0;
  do
    sum += a;
  while (++i < n);
  do
    sum += 3 * a;
  while (++i < m);
  return sum;
})

TWIN (unsigned, three_with_a_pointer, (const char *p, int n, int m), {
  const char *start = p;
  unsigned sum = 0;
  do
    sum += 1;
  while (++p < start + n);
  do
    sum += 100;
  while (++p < start + m);
  do
    sum += 10000;
  while (++p < start + n + m);
  return sum;
})

int
main (void)
{
  static const char text[64];
  CHECK (two_in_a_row (1, 10, 20) == 41);
  for (int n = 0; n < 20; n++)
    for (int m = 0; m < 30; m++)
      {
        SAME (two_in_a_row, 7, n, m);
        SAME (three_with_a_pointer, text, n, m);
      }
  return 0;
}
