// With constant limits GCC clamps by ssat, which sets the Q flag.
// { dg-do compile { target arm } }
// { dg-options "-O2 -mcpu=cortex-m4 -fplugin-arg-loopcost-stress -fplugin-arg-loopcost-table=off" }
// { dg-final { scan-remark-times {the function reads the Q flag} 1 } }
// { dg-final { scan-assembler {unwatched:.*\tssat} } }
// { dg-final { scan-assembler-not {\tssat.*unwatched:} } }

static inline __attribute__ ((always_inline)) void
clamp (int *x)
{
  for (int i = 0; i < 7; i++)
    {
      const int most = (2 << i) - 1;
      const int low = x[i] < most ? x[i] : most;
      x[i] = low > ~most ? low : ~most;
    }
}

int
watched (int *x)
{
  unsigned status;
  clamp (x);
  __asm__ volatile("mrs %0, APSR" : "=r"(status));
  return status >> 27 & 1;
}

void
unwatched (int *x)
{
  clamp (x);
}
