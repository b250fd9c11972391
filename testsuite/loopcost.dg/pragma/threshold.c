// A pragma gets the greater of the two thresholds.
// { dg-options "-O2 -fplugin-arg-loopcost-unroll-threshold=2000 -fplugin-arg-loopcost-unroll-pragma-threshold=10" }
// { dg-final { scan-remark {unrolled fully \(100 iterations.*as asked} } }
// { dg-final { scan-remark {unrolled by 50 .*as asked} } }

void
fill (volatile int *port, int n)
{
#pragma loopcost unroll(full)
  for (int i = 0; i < 100; i++)
    *port = i;
#pragma loopcost unroll(50)
  for (int i = 0; i < n; i++)
    *port = i;
}
