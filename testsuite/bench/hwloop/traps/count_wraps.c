// Trip counts of 2^32, 2^16 and 2^8, which are 0 in the counter's own type,
// and true counts of 0.  With lr = 0, wls skips the body and le runs it once;
// neither wraps. The long loops leave at a zero word, after 1000 iterations.
#include "hwloop.h"

// 2^32 iterations when N is 0.
OPAQUE unsigned
kernel_do_while (const unsigned *p, uint32_t n)
{
  unsigned sum = 0;
  do
    {
      if (unlikely (*p == 0))
        break;
      sum += *p++;
    }
  while (--n);
  return sum;
}

// LAST - FIRST + 1 overflows for the whole range of int32_t.
OPAQUE unsigned
kernel_inclusive (const unsigned *p, int32_t first, int32_t last)
{
  unsigned sum = 0;
  for (int32_t i = first;; i++)
    {
      if (unlikely (*p == 0))
        break;
      sum += *p++;
      if (i == last)
        break;
    }
  return sum;
}

// Rounding the count up as (SIZE + 3) / 4 overflows to 0 for a SIZE near 2^32.
OPAQUE unsigned
kernel_round_up (const unsigned *p, uint32_t size)
{
  unsigned sum = 0;
  for (uint32_t i = 0; i < size; i += 4)
    {
      if (unlikely (*p == 0))
        break;
      sum += *p++;
    }
  return sum;
}

// The body runs once even if END - I is zero or negative.
OPAQUE unsigned
kernel_at_least_once (const unsigned *p, int i, int end)
{
  unsigned sum = 0;
  do
    sum += *p++;
  while (++i < end);
  return sum;
}

OPAQUE unsigned
kernel_u8 (const volatile unsigned *p, uint8_t n)
{
  unsigned sum = 0;
  do
    sum += *p;
  while (--n);
  return sum;
}

OPAQUE unsigned
kernel_u16 (const volatile unsigned *p, uint16_t n)
{
  unsigned sum = 0;
  do
    sum += *p;
  while (--n);
  return sum;
}

int
main (void)
{
  static unsigned ones[1001];
  for (int i = 0; i < 1000; i++)
    ones[i] = 1;
  CHECK (kernel_do_while (ones, 0) == 1000);
  CHECK (kernel_do_while (ones, 1) == 1);
  CHECK (kernel_do_while (ones, 0x80000000) == 1000);
  CHECK (kernel_inclusive (ones, INT32_MIN, INT32_MAX) == 1000);
  CHECK (kernel_inclusive (ones, INT32_MAX - 2, INT32_MAX) == 3);
  CHECK (kernel_round_up (ones, UINT32_MAX) == 1000);
  CHECK (kernel_round_up (ones, 0) == 0);
  CHECK (kernel_round_up (ones, 9) == 3);
  CHECK (kernel_at_least_once (ones, 5, 5) == 1);
  CHECK (kernel_at_least_once (ones, 5, -5) == 1);
  CHECK (kernel_at_least_once (ones, -5, 5) == 10);
  CHECK (kernel_u8 (ones, 0) == 256);
  CHECK (kernel_u8 (ones, 255) == 255);
  CHECK (kernel_u16 (ones, 0) == 65536);
  CHECK (kernel_u16 (ones, 2) == 2);
  return 0;
}
