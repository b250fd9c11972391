// Each refusal names what is in the way.
// { dg-options "-O2 -fplugin-arg-loopcost-stress" }
void observe (int);

// { dg-final { scan-remark {not jammed: its inner loop may read what line \d+ has just stored} } }
void
feed_back (float *y, const float *h, int taps, int n)
{
  for (int i = 0; i < n; i++)
    {
      float sum = 0;
      for (int k = 0; k < taps; k++)
        sum += y[(long)i - k - 1] * h[k];
      y[i] = sum;
    }
}

// { dg-final { scan-remark {not jammed: it has a call} } }
void
calls (const int *x, int taps, int n)
{
  for (int i = 0; i < n; i++)
    {
      int sum = 0;
      for (int k = 0; k < taps; k++)
        sum += x[i + k];
      observe (sum);
    }
}

// { dg-final { scan-remark {not jammed: it is not known beforehand how many} } }
int
may_leave (const int *x, int taps, int n)
{
  for (int i = 0; i < n; i++)
    {
      int sum = 0;
      for (int k = 0; k < taps; k++)
        sum += x[i + k];
      if (sum == 0)
        return i;
    }
  return -1;
}

// { dg-final { scan-remark {no memory kept in registers: the access at line \d+ may overlap it, and no test can tell} { target { ! thumb1 } } } }
void
scatter (char *bytes, const int *places, const int *key, int n)
{
  for (int i = 0; i < n; i++)
    bytes[places[i]] = *key;
}
