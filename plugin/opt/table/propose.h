/* Constant tables.  A dear expression that follows from the counters alone can
   be computed at compile time, and loaded:

     for (m = 0; m < 18; m++)            for (m = 0, k = 0; m < 18; m++, k++)
       sum += c[19 * (2*m + 1) % 144];     sum += c[table[k]];

   This file finds the tables that a nest could have, fills them in and costs
   them.  */

#ifndef LOOPCOST_OPT_TABLE_PROPOSE_H
#define LOOPCOST_OPT_TABLE_PROPOSE_H

#include "choose/nest-facts.h"
#include "choose/policy.h"
#include "loop/evaluator/evaluator.h"
#include "opt/table/image.h"
#include "opt/table/search.h"
#include "opt/vectorize/propose.h"

namespace loopcost
{

struct table_lookup
{
  table_candidate candidate;
  /* Which of its group's images it reads, and what it makes of the cell.  */
  size_t image = 0;
  table_relation relation;
};

/* All the lookups with one home, which are made or declined together.  */
struct table_group
{
  std::vector<table_lookup> lookups;
  std::vector<table_image> images;
  /* What is no longer needed once they are made, earlier statements first.  */
  std::vector<gimple *> dead_statements;
  std::vector<class loop *> dead_loops;
  table_facts facts;
};

struct table_settings
{
  table_search_limits limits;
  const policy &rules;
  /* Whether an equal table has been made already.  */
  std::function<bool (const table_image &)> exists;
  /* Those that the function's earlier loops could have.  */
  std::deque<table_image> &siblings;
  uint64_t steps = evaluator::steps_for_a_nest;
  /* Tables are wanted whatever their profit.  */
  bool insist = false;
};

/* The groups of the nest that KNOWN describes, by the number of their home.
   One without lookups has an obstacle in its facts.  */
std::map<int, table_group> find_tables (const loop_forest &forest,
                                        const known_values &known,
                                        evaluator &machine, cost_model &costs,
                                        const table_settings &settings);

} // namespace loopcost

#endif
