// Loops that step over several elements at a time.
// { dg-do run }
// { dg-require-effective-target x86 }
// { dg-final { scan-remark-times {optimized: loopcost: vectorised with an epilogue} 2 { target { ! gcc15 } } } }
#include "../../torture/twin.h"

// The count suits the vectors, but the last of them would read too far.
TWIN (int, every_other, (const short *a, const short *b), {
  int sum = 0;
  for (int i = 0; i < 256; i += 2)
    sum += a[i] * b[i];
  return sum;
})

TWIN (int, unrolled_by_hand, (const short *a, const short *b, int n), {
  int sum = 0;
  for (; n > 0; n -= 4, a += 4, b -= 4)
    {
      sum += a[0] * b[0];
      sum += a[1] * b[-1];
      sum += a[2] * b[-2];
      sum += a[3] * b[-3];
    }
  return sum;
})

int
main (void)
{
  short samples[300];
  for (int i = 0; i < 300; i++)
    samples[i] = rand () % 1000;
  SAME (every_other, samples, samples + 45);
  for (int n = 0; n < 100; n++)
    SAME (unrolled_by_hand, samples, samples + 299, n);
}
