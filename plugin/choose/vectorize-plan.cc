#include "choose/vectorize-plan.h"
#include "choose/chooser.h"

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

bool
is_declined_at_o2 (const vectorize_facts &facts)
{
  const bool needs_epilogue
      = !facts.trips || facts.outlook.left_over (*facts.trips) != 0;
  return facts.outlook.alias_checks
         || (needs_epilogue && !facts.epilogue_is_allowed);
}

std::optional<refusal>
forbid (const vectorize_facts &facts, const policy &rules, const gain &gives)
{
  if (facts.asked == switch_clause::disable)
    return refusal{ cause::disabled, "a directive forbids it" };
  if (facts.would_flush_denormals)
    return refusal{ cause::denormals,
                    "vectors would flush denormals to zero; with "
                    "-funsafe-math-optimizations it "
                        + describe_gain (gives) };
  if (facts.asked == switch_clause::force)
    return std::nullopt;
  if (!facts.hazard.empty ())
    return refusal{ cause::hazard, facts.hazard };
  if (facts.only_copies_or_fills)
    return refusal{ cause::float_unit,
                    "it only copies or fills, which start-up "
                    "code does before the vector unit is on" };
  if (rules.has_own_section)
    return refusal{ cause::own_section,
                    "vector constants would lie outside the "
                    "function's own section" };
  if (rules.options.stress)
    return std::nullopt;
  if (facts.outlook.stalls)
    return refusal{ cause::store_forwarding,
                    "vector loads would wait for the loop's own stores" };
  return judge (gives, facts.summary, rules);
}

/* Each vector iteration would wait for a store to reach the cache.  */
decision
keep_scalar (const vectorize_facts &facts)
{
  constexpr double stall_cycles = 12;
  decision choice;
  choice.change.what = action::keep_scalar;
  choice.change.gives.cycles
      = stall_cycles * facts.summary.trips.mean () / facts.outlook.lanes;
  choice.made = true;
  choice.reason = cause::store_forwarding;
  choice.text = "kept from the vectoriser, since vector loads would wait for "
                "the loop's own stores";
  choice.overruled_by = "vectorize(force)";
  return choice;
}

} // namespace

gain
estimate_vectors (const vectorize_facts &facts, const core &target)
{
  const vector_outlook &outlook = facts.outlook;
  const auto cycles = [&] (op_kind what, double count) {
    return target.cost_of ({ { what, count } }).cycles;
  };
  const double set_up = (facts.trips ? 0 : epilogue_set_up)
                        + alias_check_size * outlook.alias_checks
                        + reduction_size * outlook.reductions;
  const double scalar = cycles (op_kind::arithmetic, outlook.scalar_size);
  const double saved_by_a_vector
      = outlook.lanes * scalar - cycles (op_kind::vector, outlook.vector_size);

  gain gives;
  gives.of_cycles = scalar * facts.summary.trips.mean ();
  gives.cycles = facts.summary.trips.average ([&] (uint64_t trips) {
    const uint64_t vectors
        = (trips - outlook.left_over (trips)) / outlook.lanes;
    return double (vectors) * saved_by_a_vector
           - cycles (op_kind::arithmetic, set_up);
  });
  /* With a test for overlap, a second scalar loop does the work if it fails.
   */
  const bool has_epilogue = !facts.trips || outlook.left_over (*facts.trips);
  gives.bytes = double (target.bytes_for (
      vector_instruction_size * outlook.vector_size
      + spill_size * std::max (outlook.vector_size - longest_unspilled, 0.0)
      + set_up
      + (outlook.alias_checks && has_epilogue ? outlook.scalar_size : 0)));
  return gives;
}

std::optional<decision>
plan_vectorization (const vectorize_facts &facts, const policy &rules)
{
  const vector_outlook &outlook = facts.outlook;
  const bool forced = facts.asked == switch_clause::force;
  if (outlook.stalls && facts.asked == switch_clause::none
      && !is_declined_at_o2 (facts))
    return keep_scalar (facts);
  if (!forced && (!outlook || !is_declined_at_o2 (facts)))
    return std::nullopt;

  decision choice;
  choice.change.what = action::vectorize;
  if (outlook)
    choice.change.gives = estimate_vectors (facts, rules.target);
  const std::optional<refusal> why
      = forbid (facts, rules, choice.change.gives);
  choice.made = true;
  choice.is_asked = forced;
  choice.unmet_request = forced && why;
  choice.reason = forced                 ? cause::asked
                  : rules.options.stress ? cause::option
                                         : cause::profitable;
  choice.text = outlook.alias_checks ? "vectorised with a test for overlap"
                                     : "vectorised with an epilogue";
  if (why)
    choice.decline ("not vectorised: ", *why);
  if (!why || !facts.would_flush_denormals)
    choice.overruled_by = why ? "vectorize(force)" : "vectorize(disable)";
  return choice;
}

bool
will_vectorize (const vectorize_facts &facts, const policy &rules,
                bool may_ask)
{
  return facts.outlook && !facts.outlook.stalls
         && (!is_declined_at_o2 (facts)
             || (may_ask
                 && !forbid (facts, rules,
                             estimate_vectors (facts, rules.target))));
}

} // namespace loopcost
