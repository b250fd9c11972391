// { dg-options "-O1 -fplugin-arg-loopcost-unroll=off -fplugin-arg-loopcost-max-stack-growth=100000 -fplugin-arg-loopcost-helium=off" }
// { dg-additional-options "-fplugin-arg-loopcost-stress" }
// { dg-final { scan-remark-times {optimized: loopcost: 1 exit value} 256 } }
// { dg-final { scan-remark-times {256 loops of this function} 4 } }

#define TIMES4(x) x x x x
#define SUM                                                                   \
  for (unsigned i = 0, n = *port; i < n; i++)                                 \
    sum += i * i;

unsigned
many (volatile unsigned *port)
{
  unsigned sum = 0;
  TIMES4 (TIMES4 (TIMES4 (TIMES4 (SUM))))
  TIMES4 (SUM)
  return sum;
}
