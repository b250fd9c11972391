/* How often a loop repeats, exactly and for every input, also where GCC has
   no count.  */

#ifndef LOOPCOST_OPT_HARDWARE_LOOP_BACK_EDGES_H
#define LOOPCOST_OPT_HARDWARE_LOOP_BACK_EDGES_H

#include "gcc.h"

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

  /* VALUE and IS_ZERO as one expression.  */
  tree exact () const;
};

/* A bound on the back edges that LOOP takes, by whichever exit it leaves.  */
std::optional<widest_int> max_back_edges (class loop *loop);

std::optional<back_edge_count> count_back_edges (class loop *loop, edge exit);

} // namespace loopcost

#endif
