#include "plan/nest-rules.h"
#include "plan/nest-gains.h"

#include <algorithm>
#include <cinttypes>

namespace loopcost
{
namespace
{

/* GCC unrolls loops up to this count by itself where that shrinks them.  */
constexpr uint64_t most_trips_for_gcc = 16;

/* Of a loop that can leave early, unless the copies are much faster.  */
constexpr uint64_t most_doubtful_copies = 8;

std::optional<refusal>
forbid_size (const flattening &flat, double threshold)
{
  switch (flat.obstacle)
    {
    case unroll_obstacle::runtime_count:
      return refusal{ "runtime-count",
                      "the trip count is known only at run time" };
    case unroll_obstacle::cannot_copy:
      return refusal{ "cannot-copy", flat.why };
    case unroll_obstacle::too_large:
      return refusal{
        "too-large", format ("too large: %" PRIu64 " iterations are well past "
                             "the threshold of %.0f instructions",
                             flat.trips, threshold)
      };
    case unroll_obstacle::none:
      break;
    }
  if (flat.size <= threshold)
    return std::nullopt;
  return refusal{ "too-large",
                  format ("too large: %" PRIu64 " iterations leave %.0f "
                          "instructions, over the threshold of %.0f",
                          flat.trips, flat.size, threshold) };
}

std::optional<refusal>
forbid_folded_math (const flattening &flat, const policy &rules)
{
  if (!flat.folds_library_results)
    return std::nullopt;
  return library_rounding (std::max (cycles_saved (flat), 0.0),
                           bytes_added (flat, rules));
}

refusal
initialiser (double bytes)
{
  return { "run-once",
           format ("the loop stores at least %.0f bytes in a table of the "
                   "program's own, which is usually done once",
                   bytes) };
}

refusal
explain (const table_facts &tables, const policy &rules)
{
  switch (tables.obstacle)
    {
    case table_obstacle::too_cheap:
      return { "too-cheap",
               format ("the dearest expression costs %.0f, under "
                       "table-min-cost=%" PRId64,
                       tables.figure, rules.options.table_min_cost) };
    case table_obstacle::not_constant:
      return { "not-constant",
               "in some iteration the expression is undefined, "
               "can trap, or is not one that GCC would fold" };
    case table_obstacle::computed_twice:
      return { "computed-twice",
               "it follows from a floating-point value that the loop still "
               "computes, and might round differently" };
    case table_obstacle::foldable_call:
      return { "table-math", "it could change where GCC folds a math call "
                             "that stays in the nest" };
    case table_obstacle::vectorizes:
      return { "vectorizes", "a load under a condition would keep the loop "
                             "from being vectorised" };
    case table_obstacle::far_offset:
      return { "far-offset", "GCC might address it by a counter near 2^31, at "
                             "an offset that does not link" };
    case table_obstacle::initialiser:
      return initialiser (tables.figure);
    case table_obstacle::out_of_steps:
      return { "evaluation-budget",
               "the nest is past the evaluator's budget of steps" };
    case table_obstacle::too_large:
      if (tables.figure <= double (rules.table_max_bytes ()))
        return { "table-total-bytes",
                 format ("table-total-bytes=%" PRId64 " leaves no room for "
                         "%.0f more bytes beside other tables",
                         rules.table_total_bytes (), tables.figure) };
      return { "too-large", format ("too large: at least %.0f bytes, over "
                                    "table-max-bytes=%" PRId64,
                                    tables.figure, rules.table_max_bytes ()) };
    default:
      return {
        "nothing-to-tabulate",
        "no costly expression follows from constant trip counts alone"
      };
    }
}

} // namespace

refusal
library_rounding (double cycles, int64_t bytes)
{
  return { "table-math", "a result could differ from the C library's in its "
                         "last bits; with table-math=on it "
                             + bargain (cycles, bytes) };
}

double
boosted_threshold (const flattening &flat, const policy &rules)
{
  const double threshold = rules.full_threshold ({});
  if (rules.options.stress)
    return threshold * policy::largest_boost;
  if (flat.obstacle != unroll_obstacle::none || rules.for_size)
    return threshold;
  const double speedup = flat.rolled_cycles / std::max (flat.cycles, 1.0);
  return threshold
         * std::clamp (speedup * speedup, 1.0, policy::largest_boost);
}

std::optional<refusal>
forbid_asked_unroll (const flattening &flat, const unroll_request &request,
                     const policy &rules)
{
  if (std::optional<refusal> why = forbid_size (
          flat, rules.raised_for (request, boosted_threshold (flat, rules))))
    return why;
  return forbid_folded_math (flat, rules);
}

std::optional<refusal>
forbid_unasked_unroll (const loop_facts &loop, const flattening &flat,
                       const policy &rules)
{
  if (rules.unrolling_forbidden)
    return refusal{ "disabled", "-fno-unroll-loops is in force" };
  if (std::optional<refusal> why
      = forbid_size (flat, boosted_threshold (flat, rules)))
    return why;
  if (std::optional<refusal> why = forbid_folded_math (flat, rules))
    return why;
  for (const std::string &hazard : { loop.hazard, flat.hazard })
    if (!hazard.empty ())
      return refusal{ "hazard", hazard };
  if (rules.has_own_section && !rules.target.literals_follow_code)
    return refusal{ "own-section", "the copies could need constants from "
                                   "outside the function's own section" };
  if (rules.options.stress)
    return std::nullopt;

  if (std::optional<refusal> why = too_cold (loop.heat))
    return why;
  if (rules.for_size && !rules.options.unroll_threshold
      && (!clearly_shrinks (flat.rolled_size, flat.size) || flat.trips <= 2))
    return refusal{ "for-size",
                    format ("%.0f instructions for %.0f would not clearly "
                            "shrink a function optimised for size",
                            flat.size, flat.rolled_size) };
  if (flat.leaves_loops)
    return refusal{ "inner-loops",
                    "loops inside it would be copied, and stay loops" };
  if (flat.leaves_early && flat.trips > most_doubtful_copies
      && flat.rolled_cycles < 2 * flat.cycles)
    return refusal{ "short-run",
                    "it may well leave before most of the copies" };
  if (loop.calls_dominate && bytes_added (flat, rules) > 0)
    return refusal{ "calls", "most of its time goes into calls" };
  return std::nullopt;
}

std::optional<refusal>
forbid_tables (const loop_facts &loop, const policy &rules)
{
  const table_facts &tables = loop.tables;
  if (tables.obstacle == table_obstacle::out_of_steps && !tables.forced
      && too_cold (loop.heat))
    return too_cold (loop.heat);
  if (tables.obstacle != table_obstacle::none)
    return explain (tables, rules);
  const bool stores_data = std::any_of (
      tables.shapes.begin (), tables.shapes.end (),
      [&] (const table_shape &shape) {
        return !shape.extents.empty () || !rules.target.literals_follow_code;
      });
  if (rules.has_own_section && rules.options.table_section.empty ()
      && stores_data)
    return refusal{ "own-section",
                    "the function has its own section, and may run while "
                    "read-only data is out of reach; table-section can say "
                    "where tables go" };
  if (tables.forced || rules.options.stress)
    return std::nullopt;

  if (std::optional<refusal> why = too_cold (loop.heat))
    return why;
  const int64_t bytes = table_bytes (tables);
  if (rules.for_size
      && (!clearly_shrinks (-tables.code_size,
                            double (bytes)
                                / rules.target.bytes_per_instruction)
          || (loop.flat.obstacle == unroll_obstacle::none
              && loop.flat.trips <= most_trips_for_gcc)))
    return refusal{ "for-size",
                    format ("%" PRId64 " bytes of table would not clearly "
                            "shrink a function optimised for size",
                            bytes) };
  if (is_initialiser (tables.stored_in, double (bytes)))
    return initialiser (double (bytes));
  return std::nullopt;
}

} // namespace loopcost
