// On Cortex-M4 the estimate is under 1,800 bytes, and the copies take 3,000.
// { dg-options "-O2 -fplugin-arg-loopcost-max-growth=2000 -fplugin-arg-loopcost-table=off -fplugin-arg-loopcost-max-stack-growth=9999" }
// { dg-additional-options "-mcpu=cortex-m4" { target arm } }
// { dg-final { scan-remark {max-growth=2000 leaves no room for [34]\d\d\d more} { target arm } } }
// { dg-final { grows-at-most bytes 2000 } }
struct frame
{
  unsigned char bits[288];
};
void
interleave (const struct frame *restrict in, struct frame *restrict out)
{
  for (int k = 0; k < 288; k++)
    {
      int i = 18 * (k % 16) + k / 16;
      out->bits[3 * (i / 3) + (i + 288 - 16 * i / 288) % 3] = in->bits[k];
    }
}
