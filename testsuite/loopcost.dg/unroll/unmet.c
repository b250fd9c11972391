// { dg-options "-O2 -fplugin-arg-loopcost-unroll-pragma-threshold=100 -fplugin-arg-loopcost-unroll-threshold=20" }

void
fill (volatile int *port, int n)
{
#pragma loopcost unroll(full)
  for (int i = 0; i < 200; i++) // { dg-warning "fully as asked: too large" }
    *port = i;
#pragma loopcost unroll(full)
  for (int i = 0; i < n; i++) // { dg-warning "known only at run time" }
    *port = i;
#pragma GCC unroll 150
  for (int i = 0; i < n; i++) // { dg-warning "the count is too large" }
    *port = i;
#pragma GCC unroll 2
  for (int i = 0; i < 9; i++) // { dg-warning "defines a named label" }
    __asm__ volatile("once:");
#pragma loopcost table(force)
  for (int i = 0; i < n; i++) // { dg-warning "cannot make a table as asked" }
    *port = i * i % 7;
}
