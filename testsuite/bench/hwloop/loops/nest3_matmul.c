// Nest of 3: a 3 x n by n x 2 matrix product, so n is the innermost trip
// count.
#include "hwloop.h"

OPAQUE void
kernel (int *c, const int *a, const int *b, int rows, int cols, int n)
{
  for (int i = 0; i < rows; i++)
    for (int j = 0; j < cols; j++)
      {
        int sum = 0;
        for (int k = 0; k < n; k++)
          sum += a[i * n + k] * b[k * cols + j];
        c[i * cols + j] = sum;
      }
}

unsigned
run (int n)
{
  static int a[3 * LEN], b[2 * LEN], c[8];
  FILL_INTS (a, -999, 999);
  FILL_INTS (b, -999, 999);
  FILL (c);
  kernel (c, a, b, 3, 2, n);
  return HASH (c);
}
