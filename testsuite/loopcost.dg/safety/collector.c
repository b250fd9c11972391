// GCC's garbage must not be collected between its two passes that allocate
// registers, where loopcost has one of its own.
// { dg-options "-O2 --param ggc-min-heapsize=0 --param ggc-min-expand=0 -fplugin-arg-loopcost-stress" }
// { dg-final { scan-remark {optimized: loopcost: unrolled by} } }

int limit (void);

void
wait_for (int level)
{
  while (level < limit ())
    continue;
}
