/* What the call graph shows of a function's place in the program.  */

#ifndef LOOPCOST_LOOP_CALLERS_H
#define LOOPCOST_LOOP_CALLERS_H

#include "gcc.h"

namespace loopcost
{

struct standing
{
  /* About 1 for a function that code out of sight can call.  */
  double importance = 0;
  /* The most times that one call of a caller calls it.  */
  double repeats = 1;
};

standing standing_of (cgraph_node *function);

} // namespace loopcost

#endif
