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
  return { options, target_tuning (), optimize_size != 0,
           global_options_set.x_flag_unroll_loops && !flag_unroll_loops };
}

} // namespace loopcost

#endif
