// { dg-do run }
// { dg-final { scan-remark {of degree 1 in closed form, and the loop removed} } }
// { dg-final { scan-remark-times {of degree 2 in closed form, and the} 3 { target { ! thumb1 } } } }
// { dg-final { scan-remark-times {of degree 3 in closed form, and the} 2 { target { ! thumb1 } } } }
// { dg-final { scan-remark {of degree 4 in closed form, and the loop removed} } }
// { dg-final { scan-remark {of degree 5 in closed form, and the loop removed} } }
#include "../../torture/twin.h"

#define SUM(name, type, head, step)                                           \
  TWIN (type, name, (int n, unsigned a), {                                    \
    type sum = a;                                                             \
    for                                                                       \
      head sum += (step);                                                     \
    return sum;                                                               \
  })

SUM (affine, unsigned, (int i = 0; i < n; i++), a)
SUM (down, unsigned, (int i = n; i > 0; i -= 2), i)
SUM (narrow, unsigned char, (int i = 0; i <= n; i++), a *i)
SUM (widened, unsigned long long, (int i = -5; i < n; i++), i)
SUM (squares, unsigned, (unsigned i = 0; i != (unsigned)n; i++), a *i *i + 3)
SUM (wide_squares, long long, (int i = 0; i < n; i++), (long long)i *i)
SUM (cubes, unsigned short, (unsigned i = 0; i < (unsigned)n; i++), i *i *i)
SUM (fourth, unsigned, (unsigned i = n; i; i--), i *i *i *(i + a))

int
main (void)
{
  static const int counts[] = { 0, 1, 2, 3, 4, 5, 6, 1627, 2955, 65537 };
  for (int t = 0; t < 10; t++)
    {
      const int n = counts[t];
      const unsigned a = 0x9e3779b9 * t;
      SAME (affine, n, a);
      SAME (down, n, a);
      SAME (narrow, n, a);
      SAME (widened, n, a);
      SAME (squares, n, a);
      SAME (wide_squares, n, a);
      SAME (cubes, n, a);
      SAME (fourth, n, a);
    }
}
