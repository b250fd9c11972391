#include "plan/vectorize-plan.h"

#include <algorithm>

namespace loopcost
{
namespace
{

/* Instructions around the vector loop.  */
constexpr double epilogue_set_up = 14;
constexpr double alias_check_size = 6;
constexpr double reduction_size = 6;

/* In scalar instructions, the constants that it loads included.  */
constexpr double vector_instruction_size = 1.4;

/* A body longer than this runs out of registers, and grows by its spills.  */
constexpr double longest_unspilled = 40;
constexpr double spill_size = 0.9;

/* The share of a loop's time that vectors have to save.  */
constexpr double least_relative_gain = 0.2;
/* An instruction that vectors save is worth more time than a back edge.  */
constexpr double vector_credit = 1.3;

bool
is_declined_at_o2 (const vectorize_facts &facts)
{
  const bool needs_epilogue
      = !facts.trips || facts.outlook.left_over (*facts.trips) != 0;
  return facts.outlook.alias_checks
         || (needs_epilogue && !facts.epilogue_is_allowed);
}

double
expected_trips (const vectorize_facts &facts, const policy &rules)
{
  if (facts.trips)
    return double (*facts.trips);
  /* Loops that only move data tend to be short, and those that compute much
     tend to run over whole blocks of samples.  */
  const double guess = rules.target.vector_trips
                       * std::clamp (facts.outlook.operations / 1.5, 0.3, 4.0);
  return facts.heat.measured_trips.value_or (
      std::min (guess, double (facts.max_trips.value_or (UINT64_MAX)) * 0.75));
}

void
estimate (const vectorize_facts &facts, const policy &rules, decision &choice)
{
  const vector_outlook &outlook = facts.outlook;
  const double lanes = outlook.lanes;
  const double left_over
      = facts.trips ? double (outlook.left_over (*facts.trips)) : lanes / 2;
  const double set_up = (facts.trips ? 0 : epilogue_set_up)
                        + alias_check_size * outlook.alias_checks
                        + reduction_size * outlook.reductions;
  const double groups
      = std::max (expected_trips (facts, rules) - left_over, 0.0) / lanes;
  choice.cycles_saved = std::max (
      groups * (lanes * outlook.scalar_size - outlook.vector_size) - set_up,
      0.0);
  /* With a test for overlap, a second scalar loop does the work if it fails.
   */
  choice.bytes_added = rules.bytes_for (
      vector_instruction_size * outlook.vector_size
      + spill_size * std::max (outlook.vector_size - longest_unspilled, 0.0)
      + set_up
      + (outlook.alias_checks && left_over > 0 ? outlook.scalar_size : 0));
}

std::optional<refusal>
forbid (const vectorize_facts &facts, const policy &rules,
        const decision &choice)
{
  if (facts.asked == switch_clause::disable)
    return refusal{ "disabled", "a directive forbids it" };
  if (facts.would_flush_denormals)
    return refusal{ "denormals",
                    "vectors would flush denormals to zero; with "
                    "-funsafe-math-optimizations it "
                        + bargain (choice.cycles_saved, choice.bytes_added) };
  if (facts.asked == switch_clause::force)
    return std::nullopt;
  if (!facts.hazard.empty ())
    return refusal{ "hazard", facts.hazard };
  if (facts.only_copies_or_fills)
    return refusal{ "float-unit", "it only copies or fills, which start-up "
                                  "code does before the vector unit is on" };
  if (rules.has_own_section)
    return refusal{ "own-section", "vector constants would lie outside the "
                                   "function's own section" };
  if (rules.options.stress)
    return std::nullopt;
  if (facts.outlook.stalls)
    return refusal{ "store-forwarding",
                    "vector loads would wait for the loop's own stores" };
  if (std::optional<refusal> why = too_cold (facts.heat))
    return why;
  const double scalar
      = expected_trips (facts, rules) * facts.outlook.scalar_size;
  if (choice.cycles_saved >= least_relative_gain * scalar
      && rules.profit (choice.cycles_saved, facts.heat.weight,
                       double (choice.bytes_added))
             > 0)
    return rules.out_of_proportion (vector_credit * choice.cycles_saved
                                        / scalar,
                                    double (choice.bytes_added), facts.heat);
  return refusal{
    "unprofitable",
    format ("not worth it: of %.0f cycles it %s", scalar,
            bargain (choice.cycles_saved, choice.bytes_added).c_str ())
  };
}

/* Each vector iteration would wait for a store to reach the cache.  */
decision
keep_scalar (const vectorize_facts &facts, const policy &rules)
{
  constexpr double stall_cycles = 12;
  decision choice;
  choice.what = action::keep_scalar;
  choice.made = true;
  choice.reason = "store-forwarding";
  choice.cycles_saved
      = stall_cycles * expected_trips (facts, rules) / facts.outlook.lanes;
  choice.text
      = format ("kept from the vectoriser: vector loads would wait for "
                "the loop's own stores, about %.0f cycles in all",
                choice.cycles_saved);
  choice.overruled_by = "vectorize(force)";
  return choice;
}

} // namespace

std::optional<decision>
plan_vectorization (const vectorize_facts &facts, const policy &rules)
{
  const vector_outlook &outlook = facts.outlook;
  const bool forced = facts.asked == switch_clause::force;
  if (outlook.stalls && facts.asked == switch_clause::none
      && !is_declined_at_o2 (facts))
    return keep_scalar (facts, rules);
  if (!forced && (!outlook || !is_declined_at_o2 (facts)))
    return std::nullopt;

  decision choice;
  choice.what = action::vectorize;
  if (outlook)
    estimate (facts, rules, choice);
  const std::optional<refusal> why = forbid (facts, rules, choice);
  choice.made = !why;
  choice.is_asked = forced;
  choice.unmet_request = forced && why;
  choice.reason = why ? why->reason : forced ? "asked" : "profitable";
  if (!why || !facts.would_flush_denormals)
    choice.overruled_by = why ? "vectorize(force)" : "vectorize(disable)";
  choice.text
      = why ? "not vectorised: " + why->text
            : format (
                "vectorised with %s: %s",
                outlook.alias_checks ? "a test for overlap" : "an epilogue",
                bargain (choice.cycles_saved, choice.bytes_added).c_str ());
  return choice;
}

} // namespace loopcost
