/* Four vectors of offsets are loaded between a cbz and its target.  By GCC's
   own lengths that is in range, and the assembler then fails.  */
// { dg-do assemble { target arm_mve } }
// { dg-options "-O3 -fwrapv -fplugin-arg-loopcost-stress -fplugin-arg-loopcost-trials=off" }
// { dg-final { scan-remark {8 terms of 1 sum vectorised for Helium} } }

#define TAP(k) (unsigned)x[i + k] * h[3 * k]

extern const int rounds;

long long
filter (int *restrict x, int *restrict h, int *restrict y, int n, int m, int a)
{
  for (int round = 0; round < rounds; round++)
    for (unsigned i = 0; i != n; i++)
      {
        const int sum = a + TAP (0) + TAP (2) + TAP (3) + TAP (4) + TAP (5)
                        + TAP (6) + TAP (7) + TAP (8);
        y[i] = (sum + 16384LL) >> 15;
      }
  return 0;
}
