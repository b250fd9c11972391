// A full unroll would take the frame from 20 bytes to over 1,000.
// { dg-do compile { target arm } }
// { dg-additional-options "-mcpu=cortex-m4" { target arm } }
// { dg-final { scan-remark {the stack frame would grow by \d+ bytes, over max-stack-growth=64} } }
// { dg-final { grows-at-most stack 64 } }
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
