// The bound is loaded in each iteration, but nothing can change it.
// { dg-do run }
// { dg-final { scan-remark-times {removed with the loop around it} 2 } }
// { dg-final { scan-remark-times {and the loop removed} 3 } }
#include "../../torture/twin.h"

TWIN (unsigned, gaps, (const int *n), {
  unsigned sum = 0;
  for (int i = 0; i < *n / 2; i++)
    for (int j = i + 1; j < *n / 2; j++)
      sum += j - i;
  return sum;
})

TWIN (unsigned, inclusive, (const int *n), {
  unsigned sum = 0;
  for (int i = 9; i >= *n; i--)
    for (int j = i; j < 10; j++)
      sum += i * j;
  return sum + *n;
})

TWIN (unsigned, narrow, (const unsigned char *n), {
  unsigned sum = 0;
  for (unsigned char i = 3; i < *n; i++)
    sum += i * i;
  return sum;
})

TWIN (unsigned, shrinking, (int *n, int *alias), {
  unsigned sum = 0;
  for (int i = 0; i < *n; i++)
    sum += i, --*alias;
  return sum;
})

int
main (void)
{
  for (int n = -20; n < 300; n += 7)
    {
      const unsigned char byte = n;
      int a = n, b = n;
      SAME (gaps, &n);
      SAME (inclusive, &n);
      SAME (narrow, &byte);
      CHECK (shrinking (&a, &a) == shrinking_ref (&b, &b));
    }
}
