/* The options and the core's defaults, combined for one function.  Free of
   GCC's headers.  */

#ifndef LOOPCOST_CHOOSE_POLICY_H
#define LOOPCOST_CHOOSE_POLICY_H

#include "choose/decision.h"
#include "choose/loop-summary.h"
#include "directives/clauses.h"
#include "machine/core.h"
#include "options.h"

namespace loopcost
{

/* How the user wants one loop unrolled.  */
struct unroll_request
{
  unroll_clause kind = unroll_clause::none;
  unsigned count = 0;
  /* A directive is behind it, and not only the option unroll-count.  */
  bool by_directive = false;

  /* Whether it calls for a full unroll of a loop of at most TRIPS.  */
  bool
  covers (uint64_t trips) const
  {
    return kind == unroll_clause::full
           || (kind == unroll_clause::count && trips <= count);
  }
};

struct policy
{
  const option_values &options;
  core target;
  /* The function is optimised for size, and effort has not overruled that.  */
  bool for_size = false;
  /* What a byte has to save in a million cycles.  */
  double byte_price = 10;
  /* The user gave -fno-unroll-loops.  */
  bool unrolling_forbidden = false;
  /* The user has switched GCC's own partial unrolling on.  */
  bool gcc_unrolls = false;
  /* The function has a section attribute, so it may run while flash is off. */
  bool has_own_section = false;

  unroll_request request_for (const clauses &asked) const;

  /* The instructions allowed in a loop unrolled fully or in part.  */
  double full_threshold (const unroll_request &request) const;
  double partial_threshold (const unroll_request &request) const;
  /* THRESHOLD, or the one for pragmas if REQUEST earns it and it is greater.
   */
  double raised_for (const unroll_request &request, double threshold) const;
  /* By how much large savings can raise the first of these.  */
  static constexpr double largest_boost = 8;

  int64_t expansion_budget () const;
  int64_t table_max_bytes () const;
  int64_t table_total_bytes () const;
};

} // namespace loopcost

#endif
