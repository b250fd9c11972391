/* The translation unit's limits on added bytes.  */

#ifndef LOOPCOST_PASSES_GROWTH_H
#define LOOPCOST_PASSES_GROWTH_H

#include "plan/budget.h"
#include "plan/decision.h"

namespace loopcost
{

/* For max-growth.  */
extern budget code_budget;
/* For table-total-bytes.  */
extern budget table_budget;

/* Charges CHOICE to max-growth and to its function's limit, or turns it into a
   refusal, and returns whether it stands.  Its loop is entered ENTRIES times a
   call.  */
bool growth_allowed (decision &choice, double entries = 1);

} // namespace loopcost

#endif
