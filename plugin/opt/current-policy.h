/* Fills the policy in from GCC's flags.  */

#ifndef LOOPCOST_OPT_CURRENT_POLICY_H
#define LOOPCOST_OPT_CURRENT_POLICY_H

#include "choose/chooser.h"
#include "gcc.h"
#include "loop/heat.h"
#include "machine/target.h"

namespace loopcost
{

/* The policy for the current function.  */
inline policy
current_policy ()
{
  policy rules{ options, target_core () };
  const function_heat heat = heat_of_function ();
  rules.for_size = heat.stays_small && !heat.is_hot;
  rules.byte_price
      = byte_price (rules.target, options.effort, heat.is_built_for_size);
  /* The budget guards against short runs of code whose heat is a guess.  */
  constexpr int trust_in_heat = 4;
  if (heat.is_hot)
    rules.target.expansion_budget *= trust_in_heat;
  const bool explicit_unrolling = OPTION_SET_P (flag_unroll_loops);
  rules.unrolling_forbidden = explicit_unrolling && !flag_unroll_loops;
  rules.gcc_unrolls
      = (explicit_unrolling || flag_branch_probabilities) && flag_unroll_loops;
  rules.has_own_section
      = lookup_attribute ("section", DECL_ATTRIBUTES (current_function_decl));
  return rules;
}

} // namespace loopcost

#endif
