// max-stack-growth applies on any target once it is given, but not to what a
// directive asks for.
// { dg-options "-O2 -fplugin-arg-loopcost-max-stack-growth=0 -fplugin-arg-loopcost-stress -fplugin-arg-loopcost-table=off" }
// { dg-final { scan-remark-times {over max-stack-growth=0; it would have been: unrolled fully} 1 } }
// { dg-final { scan-remark-times {optimized: .*unrolled fully.*as asked} 1 } }

void use (int);

void
unasked (int a, int b)
{
  for (int i = 0; i < 80; i++)
    use (a * (i % 40 + 3) ^ b);
}

void
asked (int a, int b)
{
#pragma loopcost unroll(full)
  for (int i = 0; i < 80; i++)
    use (a * (i % 40 + 3) ^ b);
}
