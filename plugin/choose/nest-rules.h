/* The rules that forbid a full unroll or a table whatever it would gain.  Free
   of GCC's headers.  */

#ifndef LOOPCOST_CHOOSE_NEST_RULES_H
#define LOOPCOST_CHOOSE_NEST_RULES_H

#include "choose/nest-facts.h"
#include "choose/policy.h"

namespace loopcost
{

/* The size limit for FULL: the threshold, raised by large savings.  */
double boosted_threshold (const unrolled_nest &full, const policy &rules);

/* Why LOOP may not be unrolled into FULL unasked, or even when asked.  */
std::optional<refusal> forbid_unasked_unroll (const loop_facts &loop,
                                              const unrolled_nest &full,
                                              const policy &rules);
std::optional<refusal> forbid_asked_unroll (const unrolled_nest &full,
                                            const unroll_request &request,
                                            const policy &rules);

std::optional<refusal> forbid_tables (const loop_facts &loop,
                                      const policy &rules);

/* The refusal of what table-math=on would allow, with its gain.  */
refusal library_rounding (const gain &gives);

} // namespace loopcost

#endif
