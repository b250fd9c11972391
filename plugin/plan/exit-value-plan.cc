#include "plan/exit-value-plan.h"

#include <algorithm>
#include <cinttypes>

namespace loopcost
{
namespace
{

std::optional<refusal>
forbid (const exit_value_facts &facts, double cost, const policy &rules)
{
  if (facts.gcc_would_close || rules.options.stress)
    return std::nullopt;
  if (!facts.loop_goes)
    {
      const int64_t budget = rules.expansion_budget ();
      if (cost > double (budget))
        return refusal{ "expansion-budget",
                        format (
                            "the loop stays, and they cost %.0f operations, "
                            "over expansion-budget=%" PRId64,
                            cost, budget) };
    }
  else if (cost > facts.cycles_removed)
    return refusal{ "unprofitable",
                    format (
                        "they cost %.0f operations, and the loop only %.0f",
                        cost, facts.cycles_removed) };

  const bool small
      = rules.for_size || facts.heat.kind == loop_heat::level::cold;
  if (small && !clearly_shrinks (facts.size_removed, cost))
    return refusal{ rules.for_size ? "for-size" : "cold",
                    format ("%.0f operations for %.0f would not clearly "
                            "shrink code that is optimised for size",
                            cost, facts.size_removed) };
  return std::nullopt;
}

} // namespace

decision
plan_exit_values (const exit_value_facts &facts, const policy &rules)
{
  decision choice;
  choice.what = action::exit_value;
  std::optional<refusal> why
      = refusal{ "library-call", "they would need a library call" };
  if (facts.cost)
    {
      why = forbid (facts, *facts.cost, rules);
      choice.cycles_saved = std::max (facts.cycles_removed - *facts.cost, 0.0);
      /* Stock GCC would spend the same.  */
      if (!facts.gcc_would_close)
        choice.bytes_added
            = rules.bytes_for (*facts.cost - facts.size_removed);
    }

  choice.made = !why;
  choice.is_needed = facts.gcc_would_close;
  choice.reason = why ? why->reason : "profitable";
  if (why)
    choice.text = "exit values not closed: " + why->text;
  else
    choice.text
        = format ("%zu exit value%s of degree %zu in closed form%s: %s",
                  facts.values, facts.values == 1 ? "" : "s", facts.degree,
                  facts.loop_goes ? ", and the loop removed" : "",
                  bargain (choice.cycles_saved, choice.bytes_added).c_str ());
  return choice;
}

} // namespace loopcost
