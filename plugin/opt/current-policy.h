/* Fills the policy in from GCC's flags.  */

#ifndef LOOPCOST_OPT_CURRENT_POLICY_H
#define LOOPCOST_OPT_CURRENT_POLICY_H

#include "choose/chooser.h"
#include "gcc.h"
#include "machine/target.h"

namespace loopcost
{

/* The policy for the current function.  */
inline policy
current_policy ()
{
  policy rules{ options, target_core () };
  rules.for_size = optimize_size && options.effort != effort_level::speed;
  rules.byte_price = byte_price (rules.target, options.effort, optimize_size);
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
