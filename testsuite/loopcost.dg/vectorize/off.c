// { dg-require-effective-target x86 }
// { dg-options "-O2 -fplugin-arg-loopcost-vectorize=off" }
// { dg-final { scan-remark-not {vectorised with} } }
// { dg-final { scan-assembler-not pmaddwd { target { ! gcc15 } } } }

int
dot (const short *a, const short *b, int n)
{
  int sum = 0;
  for (int i = 0; i < n; i++)
    sum += a[i] * b[i];
  return sum;
}
