#include "plan/policy.h"

#include <algorithm>
#include <cinttypes>
#include <cmath>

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

/* A long stretch of code also evicts its neighbours from the instruction
   cache, so its price per byte rises.  */
double
policy::profit (double cycles, double weight, double code_bytes,
                double data_bytes) const
{
  constexpr double doubling_bytes = 4096;
  const double crowding = 1 + std::max (code_bytes, 0.0) / doubling_bytes;
  return cycles * weight
         - (code_bytes * crowding + data_bytes) * target.cycles_per_byte;
}

/* A function that takes long is called less often, so cycles alone would lead
   the bytes to set-up code.  */
double
policy::spare_bytes (double saved, double bytes, const loop_heat &heat) const
{
  constexpr double trifle = 32;
  /* GCC's guess of a share errs towards the extremes.  */
  constexpr double softening = 0.85;
  if (heat.proven)
    return HUGE_VAL;
  return trifle - bytes
         + target.bytes_for_a_function * saved
               * std::pow (heat.share, softening);
}

std::optional<refusal>
policy::out_of_proportion (double saved, double bytes,
                           const loop_heat &heat) const
{
  if (spare_bytes (saved, bytes, heat) >= 0)
    return std::nullopt;
  return refusal{ "small-share",
                  format ("not worth it: %.0f bytes are too many for what "
                          "they save in a loop with about %.1f%% of its "
                          "function's time",
                          bytes, 100 * heat.share) };
}

std::optional<refusal>
too_cold (const loop_heat &heat)
{
  if (heat.kind == loop_heat::level::cold)
    return refusal{ "cold", "the loop is cold" };
  if (heat.kind == loop_heat::level::run_once)
    return refusal{ "run-once", "the loop is entered only once" };
  return std::nullopt;
}

std::string
bargain (double cycles, int64_t bytes)
{
  if (bytes < 0)
    return format ("saves %.0f cycles and %" PRId64 " bytes", cycles, -bytes);
  return format ("saves %.0f cycles for %" PRId64 " bytes", cycles, bytes);
}

} // namespace loopcost
