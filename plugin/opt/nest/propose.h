/* Gathers the candidates for each loop of the current function, where they can
   first compete: its tables, its full unrolling, and what later passes would
   make of it.  In

     for (p = 0; p < 150; p++)            for (p = 0; p < 150; p++)
       for (m = 0; m < 2; m++)              y[p] += x[0] * c[table[p][0]]
         y[p] += x[m] * c[p * m % 144];             + x[1] * c[table[p][1]];

   the winner is a table for the nest, with the inner loop unrolled.  */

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
