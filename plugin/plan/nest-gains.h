/* What a full unroll or a table gains and costs by itself.  Free of GCC's
   headers.  */

#ifndef LOOPCOST_PLAN_NEST_GAINS_H
#define LOOPCOST_PLAN_NEST_GAINS_H

#include "plan/nest-facts.h"
#include "plan/policy.h"

namespace loopcost
{

double cycles_saved (const flattening &flat);
int64_t bytes_added (const flattening &flat, const policy &rules);
double cycles_saved (const table_facts &tables);
int64_t table_bytes (const table_facts &tables);
int64_t bytes_added (const table_facts &tables, const policy &rules);

/* For each loop, what a cycle saved on one entry is worth.  */
std::vector<double> weigh_loops (const function_facts &facts);

/* A further factor on that weight for unrolling a loop into FLAT.  */
double eagerness (const flattening &flat, const policy &rules);

/* The accesses to ARRAY in FLAT, or null.  */
const array_traffic *traffic_to (size_t array, const flattening &flat);

struct saving
{
  double cycles = 0;
  double bytes = 0;
};

/* What moving ARRAY into registers saves of TRAFFIC, which the rolled loop
   may carry BY_VECTORS.  */
saving freeing (const array_facts &array, const array_traffic &traffic,
                bool by_vectors, const policy &rules);

} // namespace loopcost

#endif
