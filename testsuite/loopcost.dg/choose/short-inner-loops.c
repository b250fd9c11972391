// So deep in a nest, counts are short, and a test for them would only cost.
// { dg-require-effective-target arm }
// { dg-options "-O2 -mcpu=cortex-m4 -fplugin-arg-loopcost-pair-loads=off" }
// { dg-final { scan-remark {not unrolled at run time: not worth it} } }
// { dg-final { same-as-stock } }

void
blur (const char *x, int *y, int side, int planes, int window)
{
  for (int plane = 0; plane < planes; plane++)
    for (int row = 0; row < side; row++)
      for (int column = 0; column < side; column++)
        {
          int sum = 0;
          for (int i = 0; i < window; i++)
            for (int j = 0; j < window; j++)
              sum += x[((row + i) * side + column + j) * planes + plane];
          *y++ = sum;
        }
}
