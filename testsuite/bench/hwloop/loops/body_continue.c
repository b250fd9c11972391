// Body with two continues: age the armed entries of a timer table.
#include "hwloop.h"

struct timer
{
  uint16_t flags, left, period, fired;
};

OPAQUE void
kernel (struct timer *t, unsigned ticks, int n)
{
  for (int i = 0; i < n; i++)
    {
      if (!(t[i].flags & 3))
        continue;
      if (t[i].left > ticks)
        {
          t[i].left -= ticks;
          continue;
        }
      t[i].left = t[i].period;
      t[i].fired++;
    }
}

unsigned
run (int n)
{
  static struct timer timers[LEN];
  FILL (timers);
  kernel (timers, 20000, n);
  return HASH (timers);
}
