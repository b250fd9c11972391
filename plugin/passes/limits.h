/* The limits on what loopcost may do to a translation unit.  */

#ifndef LOOPCOST_PASSES_LIMITS_H
#define LOOPCOST_PASSES_LIMITS_H

#include "plan/budget.h"
#include "plan/decision.h"

namespace loopcost
{

/* For max-growth.  */
extern budget code_budget;
/* For table-total-bytes.  */
extern budget table_budget;

/* Every transformation goes through here before it is reported.  Charges
   CHOICE to its function's limit, to max-growth and to bisect, or turns it
   into a refusal, and returns whether it stands.  WEIGHT is that of its loop.
 */
bool admit (decision &choice, double weight);

} // namespace loopcost

#endif
