/* Unrolling loops fully.  */

#ifndef LOOPCOST_OPT_FULL_UNROLL_APPLY_H
#define LOOPCOST_OPT_FULL_UNROLL_APPLY_H

#include "loop/shape.h"

namespace loopcost
{

struct full_unroll
{
  class loop *loop = nullptr;
  /* The latch never runs more often than this for one entry.  */
  uint64_t latch_runs = 0;
  std::optional<trip_limit> limit;
  /* An exit whose test will fold in every copy, if there is one.  */
  edge counted_exit = nullptr;
};

/* Unroll LOOPS, which may lie inside one another.  Afterwards the function is
   in SSA form, but its CFG needs cleaning up.  */
void unroll_fully (const std::vector<full_unroll> &loops);

} // namespace loopcost

#endif
