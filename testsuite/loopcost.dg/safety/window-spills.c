// With -ffast-math GCC vectorises the copies for MVE, and spills.  It needs
// the detour forget_store_equivalences, or a third of the outputs are wrong.
// { dg-do run }
// { dg-options "-O2 -funsafe-math-optimizations -fplugin-arg-loopcost-max-stack-growth=9999" }
// { dg-additional-options "-fplugin-arg-loopcost-table=off -fplugin-arg-loopcost-effort=speed" }
// { dg-final { scan-remark {optimized: .*unrolled fully \(112} { target arm_mve } } }
// { dg-final { scan-assembler {\tvmul.f32\tq} { target arm_mve } } }
#include <math.h>
#include <stdio.h>
#define N 112
#define HANN(i) (float)(0.5 - 0.5 * cos (2 * M_PI * (i) / (N - 1)))
float in[N], out[N];
__attribute__ ((noipa)) void
window (void)
{
  for (int i = 0; i < N; i++)
    out[i] = in[i] * HANN (i);
}
int
main (void)
{
  int bad = 0;
  for (volatile int i = 0; i < N; i++)
    in[i] = 1;
  window ();
  for (volatile int i = 0; i < N; i++)
    if (fabsf (out[i] - HANN (i)) > 1e-3f && !bad++)
      printf ("out[%d] = %g, expected %g\n", i, out[i], HANN (i));
  printf ("%d of %d wrong\n", bad, N);
  return bad != 0;
}
