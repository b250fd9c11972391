// Another shared object can replace the array, so its contents are unknown.
// { dg-require-effective-target linux }
// { dg-options "-O2 -fPIC -fplugin-arg-loopcost-stress" }
// { dg-final { scan-remark {not unrolled fully: .* can interpose} } }
// { dg-final { scan-remark-not {computed at compile time} } }

const int weight[20] = { [7] = 1 };

int
dot (const int *x)
{
  int sum = 0;
  for (int i = 0; i < 20; i++)
    sum += weight[i] * x[i];
  return sum;
}
