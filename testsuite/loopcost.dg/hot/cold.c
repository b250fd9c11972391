// Cold code gets no bytes, and a hot loop inside it still does.
// { dg-final { scan-remark-times {missed: .*not unrolled fully: the loop is cold} 2 } }
// { dg-final { scan-remark {:26:.*optimized: .*unrolled fully} } }
static const int weight[30] = { [1] = 3, [7] = -1, [11] = 9, [20] = 5 };

#define DOT(sum, x)                                                           \
  for (int i = 0; i < 30; i++)                                                \
    sum = (sum ^ (x)[i] >> i) + weight[i] * sum;

unsigned
usual (const unsigned *x, const unsigned *y)
{
  unsigned sum = 0;
  DOT (sum, x)
#pragma loopcost cold
  DOT (sum, y)
  return sum;
}

__attribute__ ((loopcost ("cold"))) unsigned
seldom (const unsigned *x, const unsigned *y)
{
  unsigned sum = 1;
  DOT (sum, x)
#pragma loopcost hot
  DOT (sum, y)
  return sum;
}
