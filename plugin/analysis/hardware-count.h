/* The value that a hardware loop's counter starts from.  */

#ifndef LOOPCOST_ANALYSIS_HARDWARE_COUNT_H
#define LOOPCOST_ANALYSIS_HARDWARE_COUNT_H

#include "target/target.h"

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

/* A count that may not fit the counter is run off in rounds:

     rest = trips;
     do
       {
         counter = (rest - 1) % round + 1;
         rest -= counter;
         do body; while (--counter);
       }
     while (rest != 0);

   A loop that may be endless starts again in the same way while it is.  */
struct hardware_count
{
  /* Without rounds, it has the type of the counter's register, and is not 0
     unless the counter wraps or the loop is endless.  */
  tree trips = NULL_TREE;
  /* A power of two; 0 if there are no rounds.  */
  uint64_t round = 0;
  /* See back_edge_count.  */
  tree endless = NULL_TREE;

  bool
  restarts () const
  {
    return round != 0 || endless;
  }
};

tree counter_type ();

/* COUNT as trips of LOOP for the counter of TRAITS; nothing if it is known
   not to fit.  */
std::optional<hardware_count> fit_count (class loop *loop,
                                         const back_edge_count &count,
                                         const hardware_loop_traits &traits);

/* Whether ELEMENTS, a name in LOOP, falls by LANES in each iteration, and
   EXIT is taken in the first one that has no more than LANES of them.  */
std::optional<element_count> count_elements (class loop *loop, edge exit,
                                             const back_edge_count &count,
                                             tree elements, unsigned lanes);

} // namespace loopcost

#endif
