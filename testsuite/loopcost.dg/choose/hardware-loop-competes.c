// Copies would only save what the hardware loop saves for nothing.
// { dg-require-effective-target arm_lob }
// { dg-options "-O2 -fno-tree-vectorize -fplugin-arg-loopcost-dump" }
// { dg-final { scan-remark {not unrolled fully: not worth it} } }
// { dg-final { scan-remark {optimized: loopcost: hardware loop} } }
// { dg-final { scan-dump loopcost-nests {line \d+: candidate full-unroll: of \d+ cycles it saves .*; profit -\d+} } }

void
scale (int *y, int gain)
{
  for (int i = 0; i < 12; i++)
    y[i] *= gain;
}
