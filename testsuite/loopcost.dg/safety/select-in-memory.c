// Unrolled, these selects would become a conditional store to the stack and a
// conditional load, which take longer when they run.
// { dg-do compile { target arm } }
// { dg-options "-Os -mcpu=cortex-m4 -fplugin-arg-loopcost-stress" }
// { dg-final { scan-remark {conditional load or store, whose time depends on data, of the select at line 19} { target { ! gcc15 } } } }
// { dg-final { scan-remark {conditional load or store, whose time depends on data, of the select at line 32} } }
// { dg-final { scan-assembler-not {(ldr|str)s?[bh]?(eq|ne|c[cs]|hi|ls|mi|pl|[gl][et])\M} } }

unsigned long long
best_lag (const int *x, const int *h, int *unused, int n, int m)
{
  unsigned long long lag = 0;
  unsigned best = 0;
  for (int i = 0; i < n; i++)
    {
      unsigned sum = 0;
      for (int k = 0; k < 2 * i + m; k++)
        sum += (unsigned)x[2 * i + k] * h[-k];
      if (sum > best)
        best = sum, lag = i;
    }
  return lag;
}

unsigned
gated_sum (const short *x, const unsigned char *h, int n, int *last)
{
  unsigned sum = 0, gain = 0;
  for (int i = 0; i < n; i++)
    {
      gain = h[i];
      if (x[i] >= 0)
        sum += gain * 1518500250u;
    }
  *last = gain;
  return sum;
}
