// { dg-options "-O2 -fno-unroll-loops -fplugin-arg-loopcost-table=off" }
// { dg-final { scan-remark-not {optimized: loopcost: unrolled} } }
// { dg-final { scan-remark {not unrolled fully: -fno-unroll-loops} } }

int
sum (const int *x)
{
  int total = 0;
  for (int i = 0; i < 20; i++)
    total += x[i * i % 23];
  return total;
}
