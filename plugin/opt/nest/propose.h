/* Gathers what the planner of full unrolling and tables needs to know about
   the current function.  */

#ifndef LOOPCOST_OPT_NEST_PROPOSE_H
#define LOOPCOST_OPT_NEST_PROPOSE_H

#include "choose/policy.h"
#include "opt/table/propose.h"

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
    /* Its own math calls whose arguments the evaluator can tell, each with the
       loops that they depend on.  */
    std::vector<std::pair<gimple *, loop_set>> known_calls;
  };
  std::vector<loop_details> details;
};

/* What the rest of the translation unit means for a function's tables.  */
struct unit_tables
{
  /* Whether an equal table has been made already.  */
  std::function<bool (const table_image &)> exists;
  /* A table of more bytes is not worth evaluating.  */
  int64_t room = 0;
};

nest_analysis analyze_nests (const policy &rules, const unit_tables &unit);

} // namespace loopcost

#endif
