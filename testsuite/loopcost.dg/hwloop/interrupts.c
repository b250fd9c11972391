/* A handler with hardware loops of its own interrupts tail-predicated ones.
   le faults if it finds lanes masked, and letp needs its lr back.  */
/* { dg-do run { target arm_mve } } */
/* { dg-options "-O2 -fplugin-arg-loopcost-unroll=off" } */

#include "lanes.h"

#define SYSTICK ((volatile uint32_t *)0xe000e010)
#define VTOR (*(void *volatile *)0xe000ed08)

static volatile unsigned ticks;
static volatile unsigned length = 5;

static void
tick (void)
{
  unsigned sum = 0;
  for (unsigned i = 0, n = length; i < n; i++)
    sum = 2 * sum + length;
  CHECK (sum == 155);
  ticks++;
}

static void *vectors[16] __attribute__ ((aligned (1024)));

PLAIN int
main (void)
{
  static int32_t ones[4096];
  for (int i = 0; i < 4096; i++)
    ones[i] = 1;
  vectors[15] = tick;
  VTOR = vectors;
  SYSTICK[1] = 2000;
  SYSTICK[0] = 7;
  while (ticks < 200)
    CHECK (squares (ones, 4093) == 4097);
  SYSTICK[0] = 0;
  check_lanes (7);
  return 0;
}

/* { dg-final { scan-assembler-times {\tletp\t} 7 } } */
/* { dg-final { scan-assembler-times {\tle\t} 1 } } */
