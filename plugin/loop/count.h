/* What is proved about the iterations of a loop: how many there are, and which
   blocks they run.  */

#ifndef LOOPCOST_LOOP_COUNT_H
#define LOOPCOST_LOOP_COUNT_H

#include "loop/shape.h"

namespace loopcost
{

struct loop_count
{
  edge exit = nullptr;
  /* How often the latch runs before EXIT is taken, as an unsigned GENERIC
     expression, provided that ASSUMPTIONS hold.  */
  tree latch_runs = NULL_TREE;
  tree assumptions = NULL_TREE;
};

/* COUNT if CONDITION holds, and otherwise 0.  */
tree zero_unless (tree condition, tree count);

std::optional<loop_count> count_with_assumptions (class loop *loop, edge exit);

/* A count in sizetype that assumes nothing and needs no library call.  Another
   exit may be taken sooner.  */
std::optional<loop_count> count_of (class loop *loop);

/* The same, with assumptions that can be tested in front of LOOP.  */
std::optional<loop_count> count_on_assumptions (class loop *loop);

/* The branches, outermost first, that an iteration of LOOP has to take to
   reach BLOCK; nothing if there are several ways.  */
std::optional<std::vector<edge>> guards_of (basic_block block,
                                            const class loop *loop);

/* The comparison under which BRANCH is taken, as a GENERIC expression.  */
tree condition_of (edge branch);

/* Whether an entry into LOOP is sure to run BLOCK, and so is each further
   iteration, unless a call does not return.  */
bool is_certain (basic_block block, class loop *loop);

} // namespace loopcost

#endif
