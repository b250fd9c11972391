// A directive waives the promise, and a volatile asm whose output is used is
// only arithmetic.
// { dg-additional-options "-fplugin-arg-loopcost-table=off" }
// { dg-final { scan-remark {unrolled fully \(24 iterations.*as asked} } }
// { dg-final { scan-remark {unrolled fully \(20 iterations} } }

extern volatile unsigned port;

void
shift_out (unsigned word)
{
#pragma loopcost unroll(full)
  for (int bit = 0; bit < 24; bit++)
    port = word >> bit & 1;
}

int
weigh (const int *x)
{
  int sum = 0;
  for (int i = 0; i < 20; i++)
    {
      int term = x[600 / (i + 1)];
      __asm__ volatile("" : "+r"(term));
      sum += term;
    }
  return sum;
}
