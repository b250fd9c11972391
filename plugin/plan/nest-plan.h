/* The one choice among a table, full unrolling, both and neither, for all the
   loops of a function.  Free of GCC's headers.

   Each option is worth the cycles that it saves, weighted by how often its
   loop is entered, less a fixed price for each byte.  The planner takes the
   best combination, from the innermost loops outwards.  */

#ifndef LOOPCOST_PLAN_NEST_PLAN_H
#define LOOPCOST_PLAN_NEST_PLAN_H

#include "plan/nest-gains.h"

namespace loopcost
{

struct loop_plan
{
  enum class fate
  {
    kept,
    /* Unrolled fully, with the inner loops that FLAT lists.  */
    unrolled,
    /* Unrolled as part of LEADER.  */
    unrolled_with_leader,
    /* Evaluated at compile time for the tables of LEADER.  */
    tabulated_with_leader
  };

  fate outcome = fate::kept;
  size_t leader = 0;
  /* What a cycle saved on one entry is worth.  */
  double weight = 1;

  /* The unrolling that was weighed, and what it gives.  */
  const flattening *flat = nullptr;
  /* With FLAT, the part that the loops inside would not give by themselves. */
  double marginal_cycles = 0;
  double marginal_bytes = 0;
  /* The local array for whose sake it is unrolled, if any.  */
  const array_facts *frees = nullptr;
  std::optional<refusal> not_unrolled;

  bool has_tables = false;
  std::optional<refusal> no_tables;
};

/* One plan for each of FACTS.loops, into which they point.  */
std::vector<loop_plan> plan_nests (const function_facts &facts,
                                   const policy &rules);

} // namespace loopcost

#endif
