// The loop runs 4 times unfused and 5 times fused, and never more.
// { dg-do run { target fma } }
// { dg-additional-options "-mfma" { target x86 } }
// { dg-final { scan-remark-not {optimized: .*unrolled fully} } }
__attribute__ ((noipa)) int
f (float *out, const float *in)
{
  int n = 0;
  for (int i = 0;; i++)
    {
      float s = 0;
#pragma GCC unroll 1
      for (int j = 0; j < 25 * i; j++)
        s += 1;
      if (!(s * 0.01f - 1.0f < 0))
        break;
      out[n++] = in[i] * s;
    }
  return n;
}
float in[400], out[400];
int
main (void)
{
  int n = f (out, in);
  return n != 4 && n != 5;
}
