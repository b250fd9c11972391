/* What partial and runtime unrolling need to know about a loop.  */

#ifndef LOOPCOST_ANALYSIS_UNROLL_ROLLED_LOOP_H
#define LOOPCOST_ANALYSIS_UNROLL_ROLLED_LOOP_H

#include "analysis/cost/statement-cost.h"
#include "plan/unroll-count.h"

namespace loopcost
{

/* An exit whose test is sure to fail for a number of iterations that can be
   computed before the loop.  */
struct counted_exit
{
  edge exit = nullptr;
  /* That number, as an unsigned GENERIC expression.  */
  tree latch_runs = NULL_TREE;
  /* The test is sure to succeed after that.  */
  bool exact = false;
};

struct rolled_loop
{
  class loop *loop = nullptr;
  counted_exit count;
  unroll_facts facts;
};

rolled_loop analyze_rolled_loop (class loop *loop, cost_model &costs);

/* Whether LOOP computes with vectors.  */
bool has_vector_code (const class loop *loop);

} // namespace loopcost

#endif
