// The copies would have a vcvtne, which gas 2.40 rejects when there is MVE.
// { dg-do assemble { target arm_mve } }
// { dg-options "-O2 -fplugin-arg-loopcost-stress" }
// { dg-final { scan-remark {the assembler could reject an instruction} { target { ! gcc13 } } } }

float
last_odd (const int *x, int n)
{
  float last = 0;
  for (int i = 0; i < n; i++)
    if (x[i] & 1)
      last = x[i];
  return last;
}
