/* The plans of nest-plan.h in words.  Free of GCC's headers.  */

#ifndef LOOPCOST_CHOOSE_NEST_DECISIONS_H
#define LOOPCOST_CHOOSE_NEST_DECISIONS_H

#include "choose/nest-plan.h"

namespace loopcost
{

/* The decision on unrolling LOOP fully, unless a leader takes it along.  */
std::optional<decision> unroll_decision (const loop_facts &loop,
                                         const loop_plan &plan,
                                         const policy &rules);

/* The decision on the tables of LOOP, if there was anything to decide.  */
std::optional<decision> table_decision (const loop_facts &loop,
                                        const loop_plan &plan,
                                        const policy &rules);

/* The decision for a loop with PLAN whose fate follows LEADING, which was made
   for the loop at LINE.  */
decision follower_decision (const loop_plan &plan, const decision &leading,
                            int line);

} // namespace loopcost

#endif
