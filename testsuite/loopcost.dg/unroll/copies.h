/* Each copy of the body leaves its name in the assembly.  */
#define BODY(name, i)                                                         \
  ({                                                                          \
    __asm__ volatile("/* copy of " #name " */");                              \
    sum = sum * 3 + (i);                                                      \
  })

/* Defines NAME with a pragma, and NAME_ref without it.  */
#define UNROLLED(name, pragma, head, ...)                                     \
  __attribute__ ((noipa)) unsigned name (const int *x, int n)                 \
  {                                                                           \
    unsigned sum = 0;                                                         \
    _Pragma (pragma)                                                          \
    head                                                                      \
    {                                                                         \
      BODY (name, x[i]);                                                      \
      __VA_ARGS__                                                             \
    }                                                                         \
    return sum;                                                               \
  }                                                                           \
  __attribute__ ((optimize ("O0"))) unsigned name##_ref (const int *x, int n) \
  {                                                                           \
    unsigned sum = 0;                                                         \
    head                                                                      \
    {                                                                         \
      sum = sum * 3 + x[i];                                                   \
      __VA_ARGS__                                                             \
    }                                                                         \
    return sum;                                                               \
  }

#include "../../torture/twin.h"

UNROLLED (odd, "GCC unroll 3", for (int i = 0; i < n; i++))
UNROLLED (prime, "GCC unroll 5", for (int i = 0; i < 23; i++))
UNROLLED (multiple, "loopcost unroll(4)", for (int i = 0; i < (n & ~3); i++))
UNROLLED (uncounted, "GCC unroll 3", for (int i = 0; x[i] != n; i++))
UNROLLED (both, "GCC unroll 6", for (int i = 0; i < n && x[i] != 20; i++))
UNROLLED (strided, "GCC unroll 3", for (int i = 0; i < 40; i += n + 1))
UNROLLED (few, "GCC unroll 9", for (int i = 0; i < 7; i++))
UNROLLED (outer, "GCC unroll 2", for (int i = 0; i < 10; i++), int j = 0;
          do sum ^= sum >> x[j] % 8; while (j++ < n);)

int
main (void)
{
  static int x[40];
  for (volatile int i = 0; i < 40; i++)
    x[i] = i;
  for (volatile int n = 0; n < 30; n++)
    {
      SAME (odd, x, n);
      SAME (prime, x, n);
      SAME (multiple, x, n);
      SAME (uncounted, x, n);
      SAME (both, x, n);
      SAME (strided, x, n);
      SAME (few, x, n);
      SAME (outer, x, n);
    }
}
