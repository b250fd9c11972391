/* The gate that every transformation passes: the hazards of its nest, the
   limits on a function and a translation unit, and the trials.  */

#ifndef LOOPCOST_OPT_LIMITS_H
#define LOOPCOST_OPT_LIMITS_H

#include "choose/budget.h"
#include "choose/decision.h"
#include "choose/loop-summary.h"
#include "gcc.h"

namespace loopcost
{

/* For max-growth.  */
extern budget code_budget;
/* For table-total-bytes.  */
extern budget table_budget;

/* Call this before reporting CHOICE for LOOP.  It charges CHOICE to the limits
   or turns it into a refusal, and returns whether it stands.  It may fork, and
   correct the gain: see trial/referee.h.  */
bool admit (decision &choice, class loop *loop, const loop_summary &summary);

/* Why admit would keep the nest of LOOP as it is.  */
std::optional<refusal> hazard_to_new_code (class loop *loop);

/* For a change that can break no promise and adds no bytes.  */
bool admit_without_trial (decision &choice);

/* CALL is a math call in a loop that has been admitted, and the evaluator has
   shown that its folding changes no result.  */
void excuse_math_call (const gimple *call);

/* Whether some transformation of the current function has been admitted.  */
bool function_is_changed ();

void register_limits (const char *plugin_name);

} // namespace loopcost

#endif
