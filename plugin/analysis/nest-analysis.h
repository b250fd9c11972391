/* Gathers what the planner of full unrolling and tables needs to know about
   the current function.  */

#ifndef LOOPCOST_ANALYSIS_NEST_ANALYSIS_H
#define LOOPCOST_ANALYSIS_NEST_ANALYSIS_H

#include "analysis/table/tables.h"
#include "plan/policy.h"

namespace loopcost
{

struct nest_analysis
{
  function_facts facts;

  /* These follow the numbering of FACTS.loops.  */
  struct loop_details
  {
    class loop *loop = nullptr;
    std::optional<trip_limit> limit;
    /* The exit whose test is known in every iteration, if there is one.  */
    edge counted_exit = nullptr;
    table_group tables;
  };
  std::vector<loop_details> details;
};

/* TABLE_EXISTS tells whether an equal table has been made already.  */
nest_analysis
analyze_nests (const policy &rules,
               const std::function<bool (const table_image &)> &table_exists);

} // namespace loopcost

#endif
