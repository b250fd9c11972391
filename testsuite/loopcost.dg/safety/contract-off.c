// GCC's vectoriser fuses this pattern although contraction is off.
// { dg-do run { target fma } }
// { dg-options "-O2 -ffp-contract=off" }
// { dg-additional-options "-mfma" { target x86 } }
// { dg-final { scan-remark {although contraction is off} { target { x86 && { ! gcc13 } } } } }
#include <stdio.h>
__attribute__ ((noipa)) void
cmul (float *restrict c, const float *restrict a, const float *restrict b,
      int n)
{
  for (int i = 0; i < n; i++)
    {
      c[2 * i] = a[2 * i] * b[2 * i] - a[2 * i + 1] * b[2 * i + 1];
      c[2 * i + 1] = a[2 * i] * b[2 * i + 1] + a[2 * i + 1] * b[2 * i];
    }
}
float a[200], b[200], c[200];
int
main (void)
{
  int bad = 0;
  for (volatile int i = 0; i < 200; i++)
    a[i] = 1.0f / (i + 3), b[i] = i % 2 ? -a[i] : a[i];
  cmul (c, a, b, 100);
  for (volatile int i = 0; i < 100; i++)
    bad += c[2 * i + 1] != 0;
  printf ("%d of 100 imaginary parts are not 0\n", bad);
  return bad != 0;
}
