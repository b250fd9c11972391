// The bytes go to the best gain for each, though another function comes first.
// { dg-options "-O2 -fplugin-arg-loopcost-max-growth=70 -fplugin-arg-loopcost-table=off -fplugin-arg-loopcost-unroll-partial=off -fplugin-arg-loopcost-hwloop=off -fplugin-arg-loopcost-helium=off" }
// { dg-additional-options "-fplugin-arg-loopcost-max-growth=95" { target powerpc } }
// { dg-final { scan-remark-times {optimized: loopcost: unrolled fully} 1 } }
// { dg-final { scan-remark {optimized: loopcost: unrolled fully \(17 iter} { target { ! thumb1 } } } }
// { dg-final { scan-remark-times {max-growth=\d+ leaves no room} 2 { target { ! thumb1 } } } }

#define SUM(name, trips, index)                                               \
  int name (const int *x)                                                     \
  {                                                                           \
    int sum = 0;                                                              \
    for (int i = 0; i < (trips); i++)                                         \
      sum += x[index];                                                        \
    return sum;                                                               \
  }

SUM (first, 18, i *i % 23)
SUM (best, 17, 900 / (i * i % 23 + 1))
SUM (last, 19, i *i % 29)
