/* The value that a hardware loop's counter starts from.  */

#ifndef LOOPCOST_ANALYSIS_HARDWARE_COUNT_H
#define LOOPCOST_ANALYSIS_HARDWARE_COUNT_H

#include "gcc.h"
#include "plan/hardware-loop.h"

namespace loopcost
{

/* How often the back edge is taken if the loop leaves by a given exit.  All
   trees are invariant in the loop.  */
struct back_edge_count
{
  /* Of an unsigned type.  */
  tree value = NULL_TREE;
  /* If not null and true, the count is 0 whatever VALUE says.  */
  tree is_zero = NULL_TREE;
  /* If not null, a comparison that holds when the exit is never taken.  */
  tree endless = NULL_TREE;
  widest_int max = 0;
};

/* A bound on the back edges that LOOP takes, by whichever exit it leaves.  */
std::optional<widest_int> max_back_edges (class loop *loop);

std::optional<back_edge_count> count_back_edges (class loop *loop, edge exit);

/* A count that may not fit is run off in rounds:

     counter = first;
     for (;;)
       {
         do body; while (--counter);
         if (!(rest AGAIN bound))
           break;
         rest -= taken;
         counter = refill;
       }  */
struct counter_rounds
{
  tree rest = NULL_TREE;
  tree_code again = ERROR_MARK;
  tree bound = NULL_TREE;
  tree taken = NULL_TREE;
  tree refill = NULL_TREE;
};

struct hardware_count
{
  /* In the type of the counter's register.  Never 0, unless that wraps.  */
  tree first = NULL_TREE;
  std::optional<counter_rounds> rounds;
};

/* COUNT as trips of LOOP for the counter of TRAITS; nothing if it is known
   not to fit.  */
std::optional<hardware_count> fit_count (class loop *loop,
                                         const back_edge_count &count,
                                         const hardware_loop_traits &traits);

/* Whether ELEMENTS, a name in LOOP, is positive and falls by LANES in each
   iteration, and COUNT ends the loop when it has no more than LANES left.  */
bool counts_elements (class loop *loop, const back_edge_count &count,
                      tree elements, unsigned lanes);

} // namespace loopcost

#endif
