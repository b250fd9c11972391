#include "choose/nest-rules.h"
#include "choose/chooser.h"
#include "choose/nest-gains.h"

#include <algorithm>
#include <cinttypes>

namespace loopcost
{
namespace
{

std::optional<refusal>
forbid_size (const unrolled_nest &full, double threshold)
{
  switch (full.obstacle)
    {
    case unroll_obstacle::runtime_count:
      return refusal{ cause::runtime_count,
                      "the trip count is known only at run time" };
    case unroll_obstacle::cannot_copy:
      return refusal{ cause::cannot_copy, full.why };
    case unroll_obstacle::too_large:
      return refusal{ cause::too_large,
                      format ("too large: %" PRIu64
                              " iterations are well past "
                              "the threshold of %.0f instructions",
                              full.trips, threshold) };
    case unroll_obstacle::none:
      break;
    }
  if (full.size <= threshold)
    return std::nullopt;
  return refusal{ cause::too_large,
                  format ("too large: %" PRIu64 " iterations leave %.0f "
                          "instructions, over the threshold of %.0f",
                          full.trips, full.size, threshold) };
}

std::optional<refusal>
forbid_folded_math (const unrolled_nest &full, const policy &rules)
{
  if (!full.folds_library_results)
    return std::nullopt;
  return library_rounding (gain_of (full, rules));
}

refusal
initialiser (double bytes)
{
  return { cause::run_once,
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
      return { cause::too_cheap,
               format ("the dearest expression costs %.0f, under "
                       "table-min-cost=%" PRId64,
                       tables.amount, rules.options.table_min_cost) };
    case table_obstacle::not_constant:
      return { cause::not_constant,
               "in some iteration the expression is undefined, "
               "can trap, or is not one that GCC would fold" };
    case table_obstacle::computed_twice:
      return { cause::computed_twice,
               "it follows from a floating-point value that the loop still "
               "computes, and might round differently" };
    case table_obstacle::foldable_call:
      return { cause::table_math,
               "it could change where GCC folds a math call "
               "that stays in the nest" };
    case table_obstacle::vectorizes:
      return { cause::vectorizes,
               "a load under a condition would keep the loop "
               "from being vectorised" };
    case table_obstacle::far_offset:
      return { cause::far_offset,
               "GCC might address it by a counter near 2^31, at "
               "an offset that does not link" };
    case table_obstacle::initialiser:
      return initialiser (tables.amount);
    case table_obstacle::out_of_steps:
      return { cause::evaluation_budget,
               "the nest is past the evaluator's budget of steps" };
    case table_obstacle::too_large:
      if (tables.amount <= double (rules.table_max_bytes ()))
        return { cause::table_total_bytes,
                 format ("table-total-bytes=%" PRId64 " leaves no room for "
                         "%.0f more bytes beside other tables",
                         rules.table_total_bytes (), tables.amount) };
      return { cause::too_large,
               format ("too large: at least %.0f bytes, over "
                       "table-max-bytes=%" PRId64,
                       tables.amount, rules.table_max_bytes ()) };
    default:
      return {
        cause::nothing_to_tabulate,
        "no costly expression follows from constant trip counts alone"
      };
    }
}

} // namespace

refusal
library_rounding (const gain &gives)
{
  return { cause::table_math,
           "a result could differ from the C library's in its "
           "last bits; with table-math=on it "
               + describe_gain (gives) };
}

double
boosted_threshold (const unrolled_nest &full, const policy &rules)
{
  const double threshold = rules.full_threshold ({});
  if (rules.options.stress)
    return threshold * policy::largest_boost;
  if (full.obstacle != unroll_obstacle::none || rules.for_size)
    return threshold;
  const double speedup = full.rolled_cycles / std::max (full.cycles, 1.0);
  /* Work that folds counts for more, since no partial unroll can save it.  */
  constexpr double share_for_largest_boost = 0.2;
  const double share = full.folded_cycles / std::max (full.rolled_cycles, 1.0);
  const double for_folding
      = 1 + (policy::largest_boost - 1) * share / share_for_largest_boost;
  return threshold
         * std::clamp (std::max (speedup * speedup, for_folding), 1.0,
                       policy::largest_boost);
}

std::optional<refusal>
forbid_asked_unroll (const unrolled_nest &full, const unroll_request &request,
                     const policy &rules)
{
  if (std::optional<refusal> why = forbid_size (
          full, rules.raised_for (request, boosted_threshold (full, rules))))
    return why;
  return forbid_folded_math (full, rules);
}

std::optional<refusal>
forbid_unasked_unroll (const loop_facts &loop, const unrolled_nest &full,
                       const policy &rules)
{
  if (rules.unrolling_forbidden)
    return refusal{ cause::disabled, "-fno-unroll-loops is in force" };
  if (std::optional<refusal> why
      = forbid_size (full, boosted_threshold (full, rules)))
    return why;
  if (std::optional<refusal> why = forbid_folded_math (full, rules))
    return why;
  for (const std::string &hazard : { loop.hazard, full.hazard })
    if (!hazard.empty ())
      return refusal{ cause::hazard, hazard };
  if (rules.has_own_section && !rules.target.literals_follow_code)
    return refusal{ cause::own_section, "the copies could need constants from "
                                        "outside the function's own section" };
  if (full.size <= full.rolled_size || rules.options.stress)
    return std::nullopt;
  if (loop.only_fills)
    return refusal{
      cause::left_to_gcc,
      "it only stores constants, which GCC does in fewer bytes"
    };
  if (loop.calls_dominate)
    return refusal{ cause::calls, "most of its time goes into calls" };
  return std::nullopt;
}

std::optional<refusal>
forbid_tables (const loop_facts &loop, const policy &rules)
{
  const table_facts &tables = loop.tables;
  /* The evaluator spends few steps on a loop that is worth no bytes.  */
  if (tables.obstacle == table_obstacle::out_of_steps && !tables.forced
      && loop.summary.frequency () == 0)
    return explain_loss ({}, loop.summary, rules);
  if (tables.obstacle != table_obstacle::none)
    return explain (tables, rules);
  const bool stores_data = std::any_of (
      tables.shapes.begin (), tables.shapes.end (),
      [&] (const table_shape &shape) {
        return !shape.extents.empty () || !rules.target.literals_follow_code;
      });
  if (rules.has_own_section && rules.options.table_section.empty ()
      && stores_data)
    return refusal{ cause::own_section,
                    "the function has its own section, and may run while "
                    "read-only data is out of reach; table-section can say "
                    "where tables go" };
  const auto bytes = double (table_bytes (tables));
  if (!tables.forced && !rules.options.stress
      && is_initialiser (tables.stored_in, bytes))
    return initialiser (bytes);
  return std::nullopt;
}

} // namespace loopcost
