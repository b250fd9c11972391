// A trial has to assemble its function with debugging information too.
// { dg-options "-O2 -g -fplugin-arg-loopcost-max-growth=2000 -fplugin-arg-loopcost-stress" }
// { dg-final { scan-remark {optimized: .*unrolled fully} } }
// { dg-final { scan-remark-not {trial compilation could not} } }
// { dg-final { grows-at-most bytes 2000 } }
void consume (unsigned);

void
powers (unsigned value)
{
  for (int i = 0; i < 20; i++)
    consume (value *= 3);
}
