// GCC's own closed form of these loops overflows (bug 112305), so neither
// max-growth nor the limit for one function may leave them to it.
// { dg-do run }
// { dg-options "-O2 -fplugin-arg-loopcost-max-growth=0" }
#include <limits.h>

int pass;
volatile unsigned bound = 3, sink;

#define TIMES_4(x) x x x x
#define FILLER                                                                \
  {                                                                           \
    unsigned sum = 0, n = bound;                                              \
    for (unsigned i = 0; i < n; i++)                                          \
      sum += 5;                                                               \
    sink = sum;                                                               \
  }

#define CLIMB(BODY)                                                           \
  unsigned credit = 7;                                                        \
  int level = INT_MIN;                                                        \
  for (pass = bound - 3; pass < 3; pass++)                                    \
    do                                                                        \
      {                                                                       \
        level += 1 << 16;                                                     \
        credit += 11;                                                         \
        BODY;                                                                 \
      }                                                                       \
    while (level < 200000);                                                   \
  return credit

__attribute__ ((noipa)) unsigned
alone (void)
{
  CLIMB ();
}

__attribute__ ((noipa)) unsigned
in_a_loop_that_stays (void)
{
  CLIMB (sink = 0);
}

__attribute__ ((noipa)) unsigned
around_another_loop (void)
{
  CLIMB (while (sink));
}

__attribute__ ((noipa)) unsigned
after_many_loops (void)
{
  TIMES_4 (TIMES_4 (TIMES_4 (TIMES_4 (FILLER FILLER))))
  CLIMB ();
}

int
main (void)
{
  const unsigned right = 7 + 11 * (32772 + 2);
  return alone () != right || in_a_loop_that_stays () != right
         || around_another_loop () != right || after_many_loops () != right;
}
