/* Usage: PROGRAM REPEATS.  Prints the checksum of one call, then the seconds
   that REPEATS further calls take.  */
#include "kernel.h"
#include <stdio.h>
#include <stdlib.h>
#include <time.h>

#define FILL(array, value)                                                    \
  for (size_t i = 0; i < sizeof array / sizeof *array; i++)                   \
  array[i] = (value)

static _Alignas(64) struct data in, out;

static uint64_t
next (void)
{
  static uint64_t state = 1;
  state = state * 6364136223846793005u + 1442695040888963407u;
  return state ^ state >> 29;
}

static double
now (void)
{
  struct timespec t;
  clock_gettime (CLOCK_THREAD_CPUTIME_ID, &t);
  return t.tv_sec + t.tv_nsec * 1e-9;
}

int
main (int argc, char **argv)
{
  FILL (in.u8, next () >> 32);
  FILL (in.s16, (int)(next () >> 52) - 2048);
  FILL (in.u32, next () >> 16);
  FILL (in.u64, next ());
  FILL (in.f32, (next () >> 48) / 65536.0f - 0.5f);
  in.n = 1000;

  kernel (&in, &out);
  uint64_t sum = 0;
  for (size_t i = 0; i < sizeof out; i++)
    sum = sum * 1099511628211u + ((unsigned char *)&out)[i];

  double start = now ();
  for (long left = argc > 1 ? atol (argv[1]) : 1; left > 0; left--)
    kernel (&in, &out);
  printf ("%016llx %.9f\n", (unsigned long long)sum, now () - start);
}
