// Counts multiply, and the threshold holds for their product.
// { dg-final { scan-remark-times {unrolled by 200} 2 } }

void
fill (volatile int *port, int n)
{
#pragma GCC unroll 200
  for (int i = 0; i < n; i++) // { dg-warning "the count is too large" }
#pragma GCC unroll 200
    for (int j = 0; j < n; j++)
      *port = j;
#pragma loopcost unroll(full)
  for (int i = 0; i < 200; i++) // { dg-warning "fully as asked: too large" }
#pragma GCC unroll 200
    for (int j = 0; j < n; j++)
      *port = j;
}
