/* What a full unroll or a table gains and costs by itself.  Free of GCC's
   headers.  */

#ifndef LOOPCOST_CHOOSE_NEST_GAINS_H
#define LOOPCOST_CHOOSE_NEST_GAINS_H

#include "choose/nest-facts.h"
#include "choose/policy.h"

namespace loopcost
{

gain gain_of (const unrolled_nest &full, const policy &rules);
gain gain_of (const table_facts &tables, const policy &rules);
int64_t table_bytes (const table_facts &tables);

/* For each loop, its entries in a million cycles.  */
std::vector<double> frequencies_of (const function_facts &facts);

/* The accesses to ARRAY in FULL, or null.  */
const array_traffic *traffic_to (size_t array, const unrolled_nest &full);

/* What moving ARRAY into registers saves of its traffic in FULL.  */
gain freeing (const array_facts &array, const array_traffic &traffic,
              const unrolled_nest &full, const policy &rules);

} // namespace loopcost

#endif
