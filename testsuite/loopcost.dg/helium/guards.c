// The other tests here rest on this: one byte past an array faults.
// { dg-do run { target arm_mve } }
#include "sweep.h"

static int
is_readable (const char *address)
{
  unsigned answer;
  __asm__ volatile("tt %0, %1" : "=r"(answer) : "r"(address));
  return answer >> 18 & 1;
}

int
main (void)
{
  for (int i = 0; i < ARRAYS; i++)
    {
      CHECK (is_readable (guarded (i)) && !is_readable (guarded (i) - 1));
      CHECK (is_readable (before_guard (i, 1)));
      CHECK (!is_readable (before_guard (i, 0)));
    }
}
