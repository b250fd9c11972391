/* Partial and runtime unrolling.  On a microcontroller, stepping, testing and
   branching back take as long as a short body does.  Copies share that work:

                              for (stop = p + (n & ~3); p != stop; p += 4)
     for (; p != end; p++)      sum += p[0] + p[1] + p[2] + p[3];
       sum += *p;             for (; p != end; p++)
                                sum += *p;

   The remainder is the rolled loop with its own exit test.  So the count of
   groups may be too low but never too high, and a short run costs one test.

   This file finds what the choice of a count needs to know.  */

#ifndef LOOPCOST_OPT_PARTIAL_UNROLL_PROPOSE_H
#define LOOPCOST_OPT_PARTIAL_UNROLL_PROPOSE_H

#include "choose/unroll-plan.h"
#include "machine/statement-cost.h"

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

  /* If the loop ends when a variable has gone DISTANCE from START, in steps of
     a power of two: that STEP, and 0 otherwise.  */
  HOST_WIDE_INT step = 0;
  tree start = NULL_TREE;
  tree distance = NULL_TREE;
};

struct rolled_loop
{
  class loop *loop = nullptr;
  counted_exit count;
  unroll_facts facts;
};

rolled_loop analyze_rolled_loop (class loop *loop, cost_model &costs);

/* Note the count of LOOP before ivopts, which can hide it.  */
void note_count (class loop *loop);

} // namespace loopcost

#endif
