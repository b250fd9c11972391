// { dg-options "-O1 -fplugin-arg-loopcost-unroll=off -fplugin-arg-loopcost-max-stack-growth=100000 -fplugin-arg-loopcost-helium=off" }
// { dg-additional-options "-fplugin-arg-loopcost-stress" }
// { dg-final { scan-remark-times {optimized: loopcost: 1 exit value} 1 } }
// { dg-final { scan-remark-times {nested more than 12 deep} 1 } }

#define TIMES11(x) x x x x x x x x x x x
#define LEVEL for (const unsigned *p = in; *p; p++)
#define SUM                                                                   \
  for (unsigned i = 0, n = *p; i < n; i++)                                    \
    sum += i * i;

unsigned
twelve_deep (const unsigned *in)
{
  unsigned sum = 0;
  TIMES11 (LEVEL)
  {
    SUM
  }
  return sum;
}

unsigned
thirteen_deep (const unsigned *in)
{
  unsigned sum = 0;
  LEVEL TIMES11 (LEVEL)
  {
    SUM
  }
  return sum;
}
