// A loop that computes where each byte goes is no start-up code.
// { dg-do compile { target x86 } }
// { dg-options "-O2 -fplugin-arg-loopcost-table=off" }
// { dg-final { scan-remark {optimized: loopcost: unrolled fully \(96} } }
// { dg-final { scan-assembler {xmm} } }

void
interleave (unsigned char *restrict out, const unsigned char *in)
{
  for (int k = 0; k < 96; k++)
    out[k] = in[k / 48 * 48 + (k + 16) % 48];
}
