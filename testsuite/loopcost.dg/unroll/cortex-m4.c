// An in-order core pays for every back edge, so an ordinary body is unrolled.
// { dg-require-effective-target arm }
// { dg-options "-O2 -mcpu=cortex-m4" }
// { dg-final { scan-remark {unrolled by 4 \(run-time trip count} } }
// { dg-final { scan-assembler-times {\mmla\M} 5 } }

void
accumulate (int *y, const int *x, int gain, int n)
{
  for (int i = 0; i < n; i++)
    y[i] += gain * x[i];
}
