#include "choose/exit-value-plan.h"
#include "choose/chooser.h"

#include <cinttypes>

namespace loopcost
{
namespace
{

std::optional<refusal>
forbid (const exit_value_facts &facts, const gain &gives, const policy &rules)
{
  if (!facts.cost)
    return refusal{ cause::library_call, "they would need a library call" };
  if (facts.gcc_would_close || facts.asked == switch_clause::force)
    return std::nullopt;
  if (facts.asked == switch_clause::disable)
    return refusal{ cause::disabled, "a directive forbids it" };
  if (rules.options.stress)
    return std::nullopt;
  const int64_t budget = rules.expansion_budget ();
  if (!facts.loop_goes && *facts.cost > double (budget))
    return refusal{ cause::expansion_budget,
                    format ("the loop stays, and they cost %.0f operations, "
                            "over expansion-budget=%" PRId64,
                            *facts.cost, budget) };
  return judge (gives, facts.summary, rules);
}

} // namespace

decision
plan_exit_values (const exit_value_facts &facts, const policy &rules)
{
  decision choice;
  choice.change.what = action::exit_value;
  gain &gives = choice.change.gives;
  if (facts.cost)
    {
      const cost closed
          = rules.target.cost_of ({ { op_kind::arithmetic, *facts.cost } });
      gives.of_cycles = facts.cycles_removed;
      gives.cycles = facts.cycles_removed - closed.cycles;
      /* Stock GCC would spend the same.  */
      if (!facts.gcc_would_close)
        gives.bytes = double (
            rules.target.bytes_for (closed.size - facts.size_removed));
    }

  choice.made = true;
  choice.is_needed = facts.gcc_would_close;
  choice.is_asked = facts.asked == switch_clause::force;
  choice.reason = choice.is_asked        ? cause::asked
                  : rules.options.stress ? cause::option
                                         : cause::profitable;
  if (!choice.is_needed)
    choice.overruled_by = "exit-value(disable)";
  choice.text
      = format ("%zu exit value%s of degree %zu in closed form%s",
                facts.values, facts.values == 1 ? "" : "s", facts.degree,
                facts.loop_goes ? ", and the loop removed" : "");
  if (const std::optional<refusal> why = forbid (facts, gives, rules))
    {
      choice.decline ("exit values not closed: ", *why);
      choice.unmet_request = choice.is_asked;
      choice.overruled_by = facts.cost && facts.asked == switch_clause::none
                                ? "exit-value(force)"
                                : "";
    }
  return choice;
}

} // namespace loopcost
