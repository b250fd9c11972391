/* The counts by which a loop could be unrolled, with what each would give.
   Free of GCC's headers.  */

#ifndef LOOPCOST_CHOOSE_UNROLL_PLAN_H
#define LOOPCOST_CHOOSE_UNROLL_PLAN_H

#include "choose/policy.h"
#include "choose/unroll-gains.h"

namespace loopcost
{

/* The size of a loop of SIZE instructions with COUNT copies of its body.  */
double unrolled_size (double size, uint64_t count);

/* The counts that are worth making, the best first; or else one refusal.  */
std::vector<decision> plan_unroll_count (const unroll_facts &facts,
                                         const policy &rules);

/* The first of those, for a pass that weighs something else against it.  */
std::optional<candidate> forecast_count (const unroll_facts &facts,
                                         const policy &rules);

} // namespace loopcost

#endif
