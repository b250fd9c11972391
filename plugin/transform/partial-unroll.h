/* Unrolling a loop by a given count.  With a remainder loop, by 2:

                                      for (groups = n / 2; groups; groups--)
     for (i = 0; i < n; i++)            body (i++), body (i++);
       body (i);                      for (; i < n; i++)
                                        body (i);

   The remainder is the rolled loop with its own exit test, so the count of
   groups may be too low but never too high.  */

#ifndef LOOPCOST_TRANSFORM_PARTIAL_UNROLL_H
#define LOOPCOST_TRANSFORM_PARTIAL_UNROLL_H

#include "analysis/unroll/rolled-loop.h"

namespace loopcost
{

struct partial_unroll
{
  class loop *loop = nullptr;
  counted_exit counted;
  unsigned count = 1;
  unroll_ending ending = unroll_ending::every_copy_tests;
};

/* Unroll LOOPS, which may lie inside one another, keeping loop-closed SSA
   form. The CFG needs cleaning up afterwards.  */
void unroll_partly (const std::vector<partial_unroll> &loops);

} // namespace loopcost

#endif
