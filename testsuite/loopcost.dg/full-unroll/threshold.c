// The savings come off the size before it meets the threshold.
// { dg-options "-O2 -fplugin-arg-loopcost-unroll-threshold=12 -fplugin-arg-loopcost-table=off" }
// { dg-final { scan-remark {:12:.*unrolled fully \(100 iterations} } }
// { dg-final { scan-remark {:21:.*not unrolled fully: too large: 100 } } }

static const int weight[100] = { [7] = 1, [93] = 2 };

int
sparse (const int *x)
{
  int sum = 0;
  for (int i = 0; i < 100; i++)
    sum += weight[i] * x[i];
  return sum;
}

int
dense (const int *x)
{
  int sum = 0;
  for (int i = 0; i < 100; i++)
    sum = sum * 3 + x[i];
  return sum;
}
