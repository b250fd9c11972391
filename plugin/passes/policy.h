#ifndef LOOPCOST_PASSES_POLICY_H
#define LOOPCOST_PASSES_POLICY_H

#include "gcc.h"
#include "plan/policy.h"
#include "target/target.h"

namespace loopcost
{

/* The policy for the current function.  */
inline policy
current_policy ()
{
  const bool explicit_unrolling = global_options_set.x_flag_unroll_loops;
  return { options, target_tuning (), optimize_size != 0,
           explicit_unrolling && !flag_unroll_loops,
           (explicit_unrolling || flag_branch_probabilities)
               && flag_unroll_loops };
}

} // namespace loopcost

#endif
