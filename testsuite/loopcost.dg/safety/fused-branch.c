// GCC fuses the test, which is then true once more than the folder says.  A
// table that was sized by the folder would be read past its end.
// { dg-do run { target fma } }
// { dg-options "-O2 -fplugin-arg-loopcost-table-math=on -fplugin-arg-loopcost-table-max-bytes=4096" }
// { dg-additional-options "-mfma" { target x86 } }
// { dg-final { scan-remark {a table of 1000 4-byte entries} } }
#include <math.h>
#include <stdio.h>
#define N 1000
float out[N], in[N];
__attribute__ ((noipa)) void
fade_in (float drift)
{
  for (int i = 0; i < N; i++)
    {
      float x = i;
      out[i] = x * 0.01f - 1.0f < 0.0f ? in[i] * sinf (i * 0.0157f)
                                       : in[i] + x * drift;
    }
}
int
main (void)
{
  for (int i = 0; i < N; i++)
    in[i] = 1;
  fade_in (0);
  printf ("out[100] = %g, expected 1 on either branch\n", out[100]);
  return !(fabsf (out[100] - 1) < 1e-3f);
}
