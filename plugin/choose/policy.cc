#include "choose/policy.h"

#include <algorithm>

namespace loopcost
{

unroll_request
policy::request_for (const clauses &asked) const
{
  const bool by_directive = asked.unroll != unroll_clause::none;
  if (asked.unroll == unroll_clause::disable || !options.unroll_count)
    return { asked.unroll, asked.unroll_count, by_directive };
  if (*options.unroll_count == 1)
    return { unroll_clause::disable, 0, false };
  return { unroll_clause::count, unsigned (*options.unroll_count),
           by_directive };
}

double
policy::full_threshold (const unroll_request &request) const
{
  return raised_for (request, double (options.unroll_threshold.value_or (
                                  for_size ? options.unroll_size_threshold
                                           : target.unroll_threshold)));
}

double
policy::partial_threshold (const unroll_request &request) const
{
  if (!options.unroll_partial_threshold)
    return full_threshold (request);
  return raised_for (request, double (*options.unroll_partial_threshold));
}

double
policy::raised_for (const unroll_request &request, double threshold) const
{
  return request.by_directive
             ? std::max (threshold, double (options.unroll_pragma_threshold))
             : threshold;
}

int64_t
policy::expansion_budget () const
{
  return options.expansion_budget.value_or (target.expansion_budget);
}

int64_t
policy::table_max_bytes () const
{
  return options.table_max_bytes.value_or (target.table_max_bytes);
}

int64_t
policy::table_total_bytes () const
{
  return options.table_total_bytes.value_or (target.table_total_bytes);
}

} // namespace loopcost
