// Helium flushes denormals, so it takes floating point only when allowed.
// { dg-do run { target arm_mve } }
// { dg-final { scan-remark "floats.c:9:.*would flush denormals to zero; with .* it saves" } }
// { dg-final { scan-remark "floats.c:10:.*would add in another order" } }
// { dg-final { scan-remark "floats.c:17:.*optimized: .*vectorised for Helium" } }
// { dg-final { scan-remark "floats.c:24:.*optimized: .*vectorised for Helium" } }
#include "sweep.h"

LOOP (kept, float, float, EACH y[i] = x[i] + h[i])
LOOP (ordered, float, float, float s = 0; EACH s += x[i]; sum = s)

__attribute__ ((noipa)) void
allowed (const float *x, float *y, int n)
{
  // clang-format off
#pragma loopcost flush-denormals(force)
  EACH y[i] = x[i] * 2 + 1;
}

__attribute__ ((noipa, optimize ("fast-math"))) float
reordered (const float *x, int n)
{
  float total = 0;
  EACH total += x[i] * x[i];
  return total;
}

int
main (void)
{
  float tiny[9] = { [8] = 1e-40f }, result[9];
  kept (tiny, tiny, result, 9);
  CHECK (result[8] == 2 * tiny[8] && result[8] > 0);
  for (int n = 0; n < 10; n++)
    {
      float *x = before_guard (0, n * sizeof *x), *y = before_guard (1, n * sizeof *y);
      EACH x[i] = i + 1;
      allowed (x, y, n);
      EACH CHECK (y[i] == 2 * i + 3);
      CHECK (reordered (x, n) == n * (n + 1) * (2 * n + 1) / 6);
    }
}
