// { dg-do run }
// { dg-options "-Os" }
// { dg-final { scan-remark-times {optimized: .*in closed form} 1 } }
// { dg-final { scan-remark {exit values not closed: a directive forbids it} } }
#include "../../torture/twin.h"

#define CUBES(name)                                                           \
  TWIN (unsigned, name, (unsigned n), {                                       \
    unsigned sum = 0;                                                         \
    for (unsigned i = 0; i < n; i++)                                          \
      sum += i * i * i;                                                       \
    return sum;                                                               \
  })

__attribute__ ((loopcost ("exit-value(force)"))) CUBES (forced);
__attribute__ ((loopcost ("hot exit-value(disable)"))) CUBES (forbidden);
CUBES (too_large);

unsigned
no_closed_form (const unsigned *x, int n)
{
  unsigned sum = 0;
  // As clang-format leaves it.
#pragma loopcost exit - value(force)
  for (int i = 0; i < n; i++) // { dg-warning "has a closed form" }
    sum += x[i];
  return sum;
}

int
main (void)
{
  for (unsigned n = 0; n < 70; n++)
    {
      SAME (forced, n);
      SAME (forbidden, n);
    }
}
