/* How much a loop matters: from the profile if there is one, and from GCC's
   guesses otherwise.  */

#ifndef LOOPCOST_ANALYSIS_COST_HEAT_H
#define LOOPCOST_ANALYSIS_COST_HEAT_H

#include "gcc.h"
#include "plan/heat.h"

namespace loopcost
{

loop_heat heat_of (class loop *loop);

/* By loop number, the part of the current function's time that each takes.  */
std::vector<double> shares_of_time ();

/* The probability of BRANCH, between 0 and 1.  */
double likelihood (edge branch);

/* How often BLOCK runs for each run of REFERENCE.  */
double relative_frequency (basic_block block, basic_block reference);

/* How often the header of LOOP runs for each entry.  */
double expected_trips (const class loop *loop);

} // namespace loopcost

#endif
