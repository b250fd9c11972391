#ifndef LOOPCOST_ANALYSIS_POLICY_H
#define LOOPCOST_ANALYSIS_POLICY_H

#include "gcc.h"
#include "plan/policy.h"
#include "target/target.h"

namespace loopcost
{

/* The policy for the current function.  */
inline policy
current_policy ()
{
  policy rules{ options, target_tuning () };
  rules.for_size = optimize_size;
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
