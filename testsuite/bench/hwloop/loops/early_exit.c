// Counted loop with a break on a cold path (taken when n is odd and above 2).
#include "hwloop.h"

OPAQUE int
kernel (uint8_t *out, const int *in, int n)
{
  int status = 0;
  for (int i = 0; i < n; i++)
    {
      if (unlikely (in[i] > 255))
        {
          status = -1;
          break;
        }
      out[i] = in[i];
    }
  return status;
}

unsigned
run (int n)
{
  static int in[LEN];
  static uint8_t out[LEN];
  FILL_INTS (in, 0, 255);
  FILL (out);
  if (n > 2 && n % 2)
    in[n - 2] = 256;
  int status = kernel (out, in, n);
  return HASH (out) + status;
}
