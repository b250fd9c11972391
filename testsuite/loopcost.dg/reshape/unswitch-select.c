// What stock GCC does without a branch is not unswitched: the flag may be
// secret.
// { dg-do compile { target { x86 || { arm && { ! thumb1 } } } } }
// { dg-options "-O2 -fno-tree-vectorize -fplugin-arg-loopcost-stress" }
// { dg-final { scan-remark {would make a branch.*it would have been: unswitched} } }
// { dg-final { scan-remark-not {optimized: .*unswitched} } }

void
pick (int *out, const int *a, const int *b, int secret, int n)
{
  for (int i = 0; i < n; i++)
    {
      int first = a[i], second = b[i];
      out[i] = secret > 0 ? first : second;
      out[i + n] = first ^ second;
    }
}
