/* Four Q15 biquads in direct form I.  */
#include "kernel.h"

void
kernel (const int16_t *in, int16_t *y, const int16_t *c, int16_t *state,
        int stages, int n)
{
  for (; stages > 0; stages--, c += 5, state += 4, in = y)
    {
      int16_t x1 = state[0], x2 = state[1], y1 = state[2], y2 = state[3];
      int16_t b0 = c[0], b1 = c[1], b2 = c[2], a1 = c[3], a2 = c[4];
      for (int i = 0; i < n; i++)
        {
          int16_t x = in[i];
          int64_t sum
              = (int64_t)(b0 * x) + b1 * x1 + b2 * x2 + a1 * y1 + a2 * y2;
          x2 = x1, x1 = x, y2 = y1;
          y[i] = y1 = clamp (sum >> 15, -32768, 32767);
        }
      state[0] = x1, state[1] = x2, state[2] = y1, state[3] = y2;
    }
}

#ifdef DRIVER
static void
work (void *out)
{
  kernel (s16, out, s16 + 512, s16 + 600, 4, 250);
}
#endif
