// What feeds an asm is live, and counts towards the size of the copies.
// { dg-do compile { target arm } }
// { dg-additional-options "-mcpu=cortex-m4" { target arm } }
// { dg-final { scan-remark {too large: 40 iterations} } }
// { dg-final { grows-at-most bytes 400 } }
static inline int
saturate (int x)
{
  __asm__("ssat %0, #16, %0" : "+r"(x));
  return x;
}
void
filter (short *y, const short *x, const short *c)
{
  for (int i = 0; i < 40; i++)
    {
      int sum = 0;
      for (int j = 0; j < 10; j++)
        sum += c[j] * x[i - j];
      y[i] = saturate (sum >> 12);
    }
}
