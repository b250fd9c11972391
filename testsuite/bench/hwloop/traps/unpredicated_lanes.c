// vctp loops in which an unpredicated instruction touches every lane.
// dlstp/letp would mask that instruction in the last iteration too, and change
// the result.
// only: m55
#include "hwloop.h"
#include <arm_mve.h>

// The reduction also adds the bias from the lanes past the end.
OPAQUE int32_t
kernel_reduce (const int32_t *in, int n)
{
  int32_t sum = 0;
  for (; n > 0; n -= 4, in += 4)
    sum = vaddvaq_s32 (sum,
                       vaddq_n_s32 (vldrwq_z_s32 (in, vctp32q (n)), 1000));
  return sum;
}

// The store pads the output with zeros to a whole vector.
OPAQUE void
kernel_pad (int32_t *out, const int32_t *in, int n)
{
  for (; n > 0; n -= 4, in += 4, out += 4)
    vstrwq_s32 (out, vldrwq_z_s32 (in, vctp32q (n)));
}

// A vector that is live after the loop counts the iterations in all four
// lanes.
OPAQUE int32_t
kernel_live_out (int32_t *out, int n)
{
  int32x4_t count = vdupq_n_s32 (0);
  for (; n > 0; n -= 4, out += 4)
    {
      count = vaddq_n_s32 (count, 1);
      vstrwq_p_s32 (out, count, vctp32q (n));
    }
  return vaddvq_s32 (count);
}

int
main (void)
{
  static int32_t in[16], out[16];
  for (int n = 0; n <= 13; n++)
    {
      int padded = (n + 3) & -4;
      for (int i = 0; i < 16; i++)
        {
          in[i] = i + 1;
          out[i] = -1;
        }
      CHECK (kernel_reduce (in, n) == n * (n + 1) / 2 + 1000 * padded);
      kernel_pad (out, in, n);
      for (int i = 0; i < 16; i++)
        CHECK (out[i] == (i < n ? i + 1 : i < padded ? 0 : -1));
      CHECK (kernel_live_out (out, n) == padded);
    }
  return 0;
}
