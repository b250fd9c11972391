// 64-bit trip counts whose low 32 bits are small: a count truncated to fit lr
// ends the loop too soon.  The long loops leave at a zero word, after 1000
// iterations.
#include "hwloop.h"

OPAQUE unsigned
kernel_up (const unsigned *p, uint64_t n)
{
  unsigned sum = 0;
  for (uint64_t i = 0; i < n; i++)
    {
      if (unlikely (*p == 0))
        break;
      sum += *p++;
    }
  return sum;
}

OPAQUE unsigned
kernel_down (const unsigned *p, int64_t n)
{
  unsigned sum = 0;
  for (; n > 0; n--)
    {
      if (unlikely (*p == 0))
        break;
      sum += *p++;
    }
  return sum;
}

// The count is a product of two 32-bit values.
OPAQUE unsigned
kernel_product (const unsigned *p, uint32_t rows, uint32_t cols)
{
  unsigned sum = 0;
  for (uint64_t left = (uint64_t)rows * cols; left; left--)
    {
      if (unlikely (*p == 0))
        break;
      sum += *p++;
    }
  return sum;
}

// The count is small, but the counter crosses 2^32 and its high half is used.
OPAQUE unsigned
kernel_crossing (uint64_t first, uint64_t end)
{
  unsigned sum = 0;
  for (uint64_t i = first; i < end; i++)
    sum = 10 * sum + (i >> 32);
  return sum;
}

int
main (void)
{
  static unsigned ones[1001];
  const int64_t big = (int64_t)1 << 32;
  for (int i = 0; i < 1000; i++)
    ones[i] = 1;
  for (unsigned low = 0; low <= 3; low++)
    {
      CHECK (kernel_up (ones, low) == low);
      CHECK (kernel_up (ones, big + low) == 1000);
      CHECK (kernel_down (ones, low) == low);
      CHECK (kernel_down (ones, big + low) == 1000);
      CHECK (kernel_down (ones, low - big) == 0);
    }
  CHECK (kernel_product (ones, 3, 4) == 12);
  CHECK (kernel_product (ones, 65536, 65536) == 1000);
  CHECK (kernel_product (ones, 641, 6700417) == 1000);
  CHECK (kernel_crossing (2 * big - 2, 2 * big + 3) == 11222);
  CHECK (kernel_crossing (big + 1, 3) == 0);
  return 0;
}
