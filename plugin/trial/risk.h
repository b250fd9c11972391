/* Which changes GCC's later passes could turn against a promise.  On a core
   whose cycles a trial cannot count, no other change is worth one.  */

#ifndef LOOPCOST_TRIAL_RISK_H
#define LOOPCOST_TRIAL_RISK_H

#include "trial/watch-list.h"

namespace loopcost
{

/* Whether the function is at risk whatever changes in it.  */
bool is_at_risk (const watch_list &watched);

/* Whether the nest of LOOP has a choice between values that may be a select,
   or hands its results to one, or could become a call of memcpy or memset.  */
bool is_at_risk (class loop *loop);

} // namespace loopcost

#endif
