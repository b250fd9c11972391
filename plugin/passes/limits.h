/* The gate that every transformation passes: the hazards of its nest, the
   limits on a function and a translation unit, and the trials.  */

#ifndef LOOPCOST_PASSES_LIMITS_H
#define LOOPCOST_PASSES_LIMITS_H

#include "gcc.h"
#include "plan/budget.h"
#include "plan/decision.h"

namespace loopcost
{

/* For max-growth.  */
extern budget code_budget;
/* For table-total-bytes.  */
extern budget table_budget;

/* Call this before reporting CHOICE for LOOP, whose cycles have WEIGHT.  It
   charges CHOICE to the limits or turns it into a refusal, and returns whether
   it stands.  It may fork: see safeguard.h.  */
bool admit (decision &choice, class loop *loop, double weight);

/* CALL is a math call in a loop that has been admitted, and the evaluator has
   shown that its folding changes no result.  */
void excuse_math_call (const gimple *call);

/* Whether some transformation of the current function has been admitted.  */
bool function_is_changed ();

void register_limits (const char *plugin_name);

} // namespace loopcost

#endif
