/* What unrolling a loop by a given count saves and costs.  Free of GCC's
   headers.  */

#ifndef LOOPCOST_CHOOSE_UNROLL_GAINS_H
#define LOOPCOST_CHOOSE_UNROLL_GAINS_H

#include "choose/decision.h"
#include "choose/loop-summary.h"
#include "directives/clauses.h"
#include "machine/core.h"

namespace loopcost
{

struct unroll_facts
{
  loop_summary summary;
  clauses asked;
  /* Why the body cannot be copied; empty if it can.  */
  std::string obstacle;
  /* Why only a directive may have it copied.  */
  std::string hazard;

  /* One iteration without its back edge.  */
  cost body;
  /* The part of that which only hands values on, as in d = c, c = b.  */
  cost moves;
  /* Its longest chain of results, and the longest that it hands on.  */
  double chain_cycles = 0;
  double recurrence_cycles = 0;
  /* The arrays that it steps through, and the registers that it needs.  */
  unsigned streams = 0;
  unsigned live_values = 0;
  bool calls_dominate = false;
  bool vectorized = false;
  /* It will be a hardware loop.  */
  bool back_edge_is_free = false;

  /* The trip count if it is a constant, and an upper bound on it.  */
  std::optional<uint64_t> trips;
  std::optional<uint64_t> max_trips;
  /* The operations that computing it at run time takes, if that can be done.
   */
  std::optional<double> count_cost;
  /* A power of two that divides it.  */
  uint64_t trip_multiple = 1;

  /* For the thresholds: with a step, a comparison and a branch.  */
  double
  size () const
  {
    return body.size + 3;
  }
};

/* How the unrolled loop comes to stop after the right iteration.  */
enum class unroll_ending
{
  /* It is known which of the copies leaves, and only that one tests.  */
  known_copy,
  /* It runs whole groups, and leaves the rest to the rolled loop.  */
  remainder_loop,
  /* Every copy keeps its test.  */
  every_copy_tests
};

/* COUNT copies of the body, and one back edge.  */
cost cost_of_group (const unroll_facts &facts, unsigned count,
                    const core &target);

unroll_ending ending_for (const unroll_facts &facts, unsigned count);

gain estimate_unrolling (const unroll_facts &facts, unsigned count,
                         const core &target);

} // namespace loopcost

#endif
