/* Prints the name, a checksum and the nanoseconds a call of each example.  */

#include <stdio.h>
#include <time.h>

#include "example.h"

enum
{
  ROUNDS = 10,
  CALLS = 20000
};

static double
nanoseconds (void)
{
  struct timespec now;
  clock_gettime (CLOCK_PROCESS_CPUTIME_ID, &now);
  return (double)now.tv_sec * 1e9 + (double)now.tv_nsec;
}

/* The best round counts, since noise only ever adds time.  */
static void
measure (const char *name, uint32_t (*function) (const uint32_t *))
{
  uint32_t samples[2 * SAMPLES];
  for (uint32_t i = 0; i < 2 * SAMPLES; i++)
    samples[i] = i * i * 0x9e3779b1;

  uint32_t checksum = 0;
  double best = 0;
  for (int round = 0; round < ROUNDS; round++)
    {
      const double start = nanoseconds ();
      for (int call = 0; call < CALLS; call++)
        checksum = checksum * 31 + function (samples + call % SAMPLES);
      const double elapsed = nanoseconds () - start;
      if (round == 0 || elapsed < best)
        best = elapsed;
    }
  printf ("%s %08x %f\n", name, checksum, best / CALLS);
}

int
main (void)
{
  measure ("sparse_filter", sparse_filter);
  measure ("scrambled_sum", scrambled_sum);
  measure ("sum_of_squares", sum_of_squares);
  return 0;
}
