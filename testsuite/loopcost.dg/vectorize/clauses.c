// { dg-require-effective-target x86 }
// { dg-final { scan-remark {not vectorised: a directive forbids it} } }
// { dg-final { scan-remark-times {optimized: loopcost: vectorised} 1 } }

void
overruled (short *x, const short *z, int *y, int n)
{
#pragma loopcost vectorize(disable)
  for (int i = 0; i < n; i++)
    x[i] += z[i];
#pragma loopcost vectorize(force)
  for (int i = 0; i < (n & 7); i++)
    y[i]++;
#pragma loopcost vectorize(force)
  for (int i = 1; i < n; i++) // { dg-warning "GCC's vectoriser declined it" }
    y[i] += y[i - 1] >> 1;
}
