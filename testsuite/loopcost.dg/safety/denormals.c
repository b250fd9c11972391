// MVE flushes denormals, so vectors would change the result.
// { dg-do run }
// { dg-skip-if "stock GCC uses those vectors" { arm_mve && gcc15 } }
// { dg-final { scan-remark {vectors would flush denormals} { target arm_mve } } }
#include <string.h>
float in[64], out[64];
__attribute__ ((noipa)) void
subject (float *restrict z, const float *x, float gain, int n)
{
  for (int i = 0; i < n; i++)
    z[i] = (x[i] * gain + x[i]) * gain + x[i] * x[i];
}
int
main (void)
{
  unsigned bits;
  for (volatile int i = 0; i < 64; i++)
    in[i] = 1e-39f;
  subject (out, in, 2, 64);
  memcpy (&bits, out, 4);
  return bits == 0;
}
