/* How many copies to make of a loop that is not unrolled fully.  Free of GCC's
   headers.  */

#ifndef LOOPCOST_PLAN_UNROLL_COUNT_H
#define LOOPCOST_PLAN_UNROLL_COUNT_H

#include "plan/policy.h"

namespace loopcost
{

struct unroll_facts
{
  loop_heat heat;
  clauses asked;
  /* Why the body cannot be copied; empty if it can.  */
  std::string obstacle;
  /* Why only a directive may have it copied.  */
  std::string hazard;

  /* Instructions, with the comparison and the branch of the back edge.  */
  double size = 3;
  /* One iteration without its back edge, and the longest chain of results that
     one iteration hands to the next.  */
  double cycles = 0;
  double recurrence_cycles = 0;
  /* Branches in the body, other than the counted exit.  */
  unsigned branches = 0;
  bool other_exits = false;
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
};

/* How the unrolled loop comes to stop after the right iteration.  */
enum class unroll_ending
{
  /* It is known which of the copies leaves, and only that one tests.  */
  known_copy,
  /* It runs whole groups, and leaves the rest to a copy of the rolled loop. */
  remainder_loop,
  /* Every copy keeps its test.  */
  every_copy_tests
};

struct unroll_plan
{
  decision choice;
  unsigned count = 1;
  unroll_ending ending = unroll_ending::every_copy_tests;
};

/* The size of a loop of SIZE instructions with COUNT copies of its body.  */
double unrolled_size (double size, uint64_t count);

unroll_plan plan_unroll_count (const unroll_facts &facts, const policy &rules);

} // namespace loopcost

#endif
