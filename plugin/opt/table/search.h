/* Finds the expressions in a nest that are worth a table: known values that
   are dear to compute and that something unknown needs.  */

#ifndef LOOPCOST_OPT_TABLE_SEARCH_H
#define LOOPCOST_OPT_TABLE_SEARCH_H

#include "loop/evaluator/known-values.h"
#include "machine/statement-cost.h"

namespace loopcost
{

/* One value to be looked up instead of computed.  */
struct table_candidate
{
  known_values::node_id source = 0;
  tree name = NULL_TREE;
  /* The lookup goes at the start of this block, and serves the uses that it
     dominates.  Null for a constant that is used after the whole nest.  */
  basic_block site = nullptr;
  /* The loops whose iteration numbers index it, outermost first.  None for a
     value that turns out to be a constant.  */
  std::vector<class loop *> dimensions;
  /* A lower bound.  */
  double entries = 1;
  /* The outermost loop that it saves work in.  */
  class loop *home = nullptr;
};

struct table_search_result
{
  std::vector<table_candidate> candidates;
  /* By node: still computed once all the candidates are looked up.  */
  std::vector<bool> stays;
  /* Homes of expressions that were passed over, with the entries that their
     tables would have needed.  */
  std::vector<std::pair<class loop *, double>> too_large;
  /* The same for those below the least cost, with their costs.  */
  std::vector<std::pair<class loop *, double>> too_cheap;
};

struct table_search_limits
{
  /* The least cost of one lookup's work, for a lookup in a given loop; nothing
     if that loop is to have no table.  */
  std::function<std::optional<double> (class loop *)> min_cost;
  int64_t max_entries = 0;
};

/* EXCLUDED has the nodes that have to stay as they are.  */
table_search_result search_tables (const loop_forest &forest,
                                   const known_values &known,
                                   cost_model &costs,
                                   const table_search_limits &limits,
                                   const std::vector<bool> &excluded);

/* The loop in which NODE will be computed once GCC has hoisted it.  */
class loop *effective_loop (const known_values::node &node);

} // namespace loopcost

#endif
