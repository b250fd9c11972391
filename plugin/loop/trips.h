/* How often a loop is expected to iterate.  This steers prices and proves
   nothing.  */

#ifndef LOOPCOST_LOOP_TRIPS_H
#define LOOPCOST_LOOP_TRIPS_H

#include "choose/loop-summary.h"
#include "gcc.h"
#include "machine/core.h"

namespace loopcost
{

trip_count trips_of (class loop *loop, const core &target);

/* How often the header of LOOP runs for each entry, given its TRIPS.  */
double header_runs (class loop *loop, const trip_count &trips);

/* Whether a profile has counted the runs of LOOP.  */
bool is_measured (const class loop *loop);

/* The probability of BRANCH, between 0 and 1.  */
double likelihood (edge branch);

/* By GCC's own counts, how often BLOCK runs for each run of REFERENCE, and the
   header of LOOP for each entry.  */
double relative_frequency (basic_block block, basic_block reference);
double profiled_trips (const class loop *loop);

/* The chance that an iteration leaves LOOP, other than by COUNTED.  */
double other_exit_probability (class loop *loop, edge counted);

} // namespace loopcost

#endif
