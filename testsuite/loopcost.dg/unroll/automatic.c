// A tiny body pays; calls and vectorised loops are left.
// { dg-do run }
// { dg-final { scan-remark-times {optimized: loopcost: unrolled by} 1 } }
// { dg-final { scan-remark {most of its time goes into calls} } }
// { dg-final { scan-remark {it has been vectorised} { target x86 } } }
// { dg-skip-if "a hardware loop has no back edge to save" { ! x86 } }
#include "../../torture/twin.h"

TWIN (unsigned, translate, (const unsigned char *x, int n), {
  static unsigned char out[64];
  for (int i = 0; i < n; i++)
    out[i] = x[x[i]];
  return out[0] + out[n / 2] + out[n];
})

void
greet (int n)
{
  for (int i = 0; i < n; i++)
    putchar (i);
}

void
scale (float *x)
{
  for (int i = 0; i < 1024; i++)
    x[i] *= 3;
}

int
main (void)
{
  unsigned char x[64];
  for (int i = 0; i < 64; i++)
    x[i] = rand () % 64;
  for (int n = 0; n < 64; n++)
    SAME (translate, x, n);
}
