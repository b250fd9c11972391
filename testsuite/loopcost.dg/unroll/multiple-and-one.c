/* The widened counters step in the latch until ivopts moves them.  The latch
   runs a multiple of 4 times, and the body once more.  */
// { dg-do run }
// { dg-options "-O1 -fplugin-arg-loopcost-stress" }
#include "../../torture/twin.h"

unsigned in[256], out[256];

__attribute__ ((noipa)) void
square (unsigned m)
{
  for (unsigned char j = 0; j <= m * 4; j++)
    out[j] = in[j] * in[j] + 1;
}

int
main (void)
{
  square (2);
  CHECK (out[8] == 1 && out[9] == 0);
  return 0;
}
