// Beside a loop that stays, a closed form has to fit the budget.
// { dg-do run }
// { dg-options "-O2 -fplugin-arg-loopcost-expansion-budget=14" }
// { dg-final { scan-remark {1 exit value of degree 2 in closed form: } } }
// { dg-final { scan-remark {not closed: .* over expansion-budget=14} } }
// { dg-final { scan-remark-times {exit value} 2 } }
#include "../../torture/twin.h"

#define BESIDE(name, type, step)                                              \
  TWIN (type, name, (volatile int *port, int n), {                            \
    type sum = 0;                                                             \
    for (int i = 0; i < n; i++)                                               \
      *port = 1, sum += (step);                                               \
    return sum;                                                               \
  })

BESIDE (cheap, unsigned, i)
BESIDE (dear, unsigned, 7u * i * i * i * i + n)
BESIDE (floating, float, i * 0.1f)

int
main (void)
{
  int port;
  for (int n = -1; n < 9; n++)
    {
      SAME (cheap, &port, n);
      SAME (dear, &port, n);
      SAME (floating, &port, n);
    }
}
