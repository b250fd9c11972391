// q31 biquad, direct form I: enough live values that lr is wanted for data
// too.
#include "hwloop.h"

struct biquad
{
  int32_t b0, b1, b2, a1, a2, x1, x2, y1, y2;
};

OPAQUE void
kernel (struct biquad *f, int32_t *samples, unsigned n)
{
  struct biquad s = *f;
  for (; n > 0; n--)
    {
      int32_t x = *samples;
      int64_t sum = (int64_t)s.b0 * x + (int64_t)s.b1 * s.x1
                    + (int64_t)s.b2 * s.x2 + (int64_t)s.a1 * s.y1
                    + (int64_t)s.a2 * s.y2;
      s.x2 = s.x1;
      s.x1 = x;
      s.y2 = s.y1;
      *samples++ = s.y1 = sum >> 30;
    }
  f->x1 = s.x1;
  f->x2 = s.x2;
  f->y1 = s.y1;
  f->y2 = s.y2;
}

unsigned
run (int n)
{
  static struct biquad filter = { 104857600,  209715200,  104857600,
                                  1012338000, -357913000, 0,
                                  0,          0,          0 };
  static int32_t samples[LEN];
  FILL (samples);
  kernel (&filter, samples, n);
  return HASH (samples) + HASH (filter);
}
