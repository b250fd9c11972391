/* Unrolling a loop by a given count, as propose.h shows.  */

#ifndef LOOPCOST_OPT_PARTIAL_UNROLL_APPLY_H
#define LOOPCOST_OPT_PARTIAL_UNROLL_APPLY_H

#include "opt/partial-unroll/propose.h"

namespace loopcost
{

struct partial_unroll
{
  class loop *loop = nullptr;
  counted_exit counted;
  unsigned count = 1;
  unroll_ending ending = unroll_ending::every_copy_tests;
  trip_count trips;
};

/* Unroll LOOPS, which may lie inside one another, keeping loop-closed SSA
   form. The CFG needs cleaning up afterwards.  */
void unroll_partly (const std::vector<partial_unroll> &loops);

} // namespace loopcost

#endif
