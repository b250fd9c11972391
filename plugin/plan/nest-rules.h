/* The rules that forbid a full unroll or a table whatever it would gain.  Free
   of GCC's headers.  */

#ifndef LOOPCOST_PLAN_NEST_RULES_H
#define LOOPCOST_PLAN_NEST_RULES_H

#include "plan/nest-facts.h"
#include "plan/policy.h"

namespace loopcost
{

/* The size limit for FLAT: the threshold, raised by large savings.  */
double boosted_threshold (const flattening &flat, const policy &rules);

/* Why LOOP may not be unrolled into FLAT unasked, or even when asked.  */
std::optional<refusal> forbid_unasked_unroll (const loop_facts &loop,
                                              const flattening &flat,
                                              const policy &rules);
std::optional<refusal> forbid_asked_unroll (const flattening &flat,
                                            const unroll_request &request,
                                            const policy &rules);

std::optional<refusal> forbid_tables (const loop_facts &loop,
                                      const policy &rules);

/* The refusal of what table-math=on would allow, with its gain.  */
refusal library_rounding (double cycles, int64_t bytes);

} // namespace loopcost

#endif
