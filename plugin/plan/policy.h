/* The options and the target's tuning, combined for one function.  Free of
   GCC's headers.  */

#ifndef LOOPCOST_PLAN_POLICY_H
#define LOOPCOST_PLAN_POLICY_H

#include "directives/clauses.h"
#include "options.h"
#include "plan/decision.h"
#include "plan/heat.h"
#include "plan/tuning.h"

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

/* Why something is not done: a name for the report and words for the user.  */
struct refusal
{
  std::string reason;
  std::string text;
};

struct policy
{
  const option_values &options;
  tuning target;
  bool for_size = false;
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

  int64_t
  bytes_for (double instructions) const
  {
    return int64_t (instructions * target.bytes_per_instruction);
  }

  /* What CYCLES saved at WEIGHT are worth beyond the price of more code and
     data.  */
  double profit (double cycles, double weight, double code_bytes,
                 double data_bytes = 0) const;
  /* By how much BYTES of code stay under what it is worth to save the part
     SAVED of a loop with HEAT, and the refusal if they do not.  */
  double spare_bytes (double saved, double bytes, const loop_heat &heat) const;
  std::optional<refusal> out_of_proportion (double saved, double bytes,
                                            const loop_heat &heat) const;
};

/* Why nothing unasked should be spent on a loop with HEAT, if that is so.  */
std::optional<refusal> too_cold (const loop_heat &heat);

/* Whether putting ADDED instructions for REMOVED is sure to save bytes,
   despite the errors of both estimates.  */
inline bool
clearly_shrinks (double removed, double added)
{
  return added + 2 <= removed / 2;
}

/* "saves 12 cycles for 40 bytes", for the text of a decision.  */
std::string bargain (double cycles, int64_t bytes);

} // namespace loopcost

#endif
