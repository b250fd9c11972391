#include "choose/reshaping-plan.h"
#include "choose/chooser.h"

namespace loopcost
{
namespace
{

/* The member of HOLDER that is named after WHAT.  */
template <typename member_type, typename holder_type>
member_type
member_for (action what, const holder_type &holder)
{
#define RESHAPING(NAME, HELP)                                                 \
  if (what == action::NAME)                                                   \
    return holder.NAME;
#include "choose/reshapings.def"
#undef RESHAPING
  return {};
}

std::optional<refusal>
forbid (const reshaping_terms &terms, const reshaping_offer &offer,
        const loop_summary &loop, switch_clause asked, const policy &rules)
{
  if (asked == switch_clause::disable)
    return refusal{ cause::disabled, "a directive forbids it" };
  if (offer.obstacle || asked == switch_clause::force)
    return offer.obstacle;
  if (rules.unrolling_forbidden
      && terms.extent == reshaping_terms::reach::unrolls)
    return refusal{ cause::disabled, "-fno-unroll-loops is in force", true };
  const gain gives = offer.gives + offer.later;
  /* Single statements hardly move the code around them.  */
  if (terms.extent <= reshaping_terms::reach::statements && gives.cycles > 0
      && gives.bytes < 0)
    return std::nullopt;
  std::optional<refusal> loss = judge (gives, loop, rules);
  if (!loss || rules.options.stress)
    return std::nullopt;
  loss->waivable = true;
  return loss;
}

} // namespace

bool
is_switched_on (const reshaping_terms &terms, const option_values &values)
{
  return member_for<bool> (terms.what, values) && values.any_pass ()
         && (values.unroll || terms.extent != reshaping_terms::reach::unrolls);
}

switch_clause
clause_for (action what, const clauses &asked)
{
  return member_for<switch_clause> (what, asked);
}

decision
weigh (const reshaping_terms &terms, const reshaping_offer &offer,
       const loop_summary &loop, const clauses &asked, const policy &rules)
{
  const switch_clause clause = clause_for (terms.what, asked);
  const std::string name = name_of (terms.what);
  decision choice;
  choice.change
      = { terms.what, offer.gives, offer.count,
          profit_of (offer.gives + offer.later, loop.frequency (), rules) };
  choice.made = true;
  choice.text = offer.text;
  choice.is_asked = clause == switch_clause::force;
  choice.reason = choice.is_asked        ? cause::asked
                  : rules.options.stress ? cause::option
                                         : cause::profitable;
  choice.is_joint = offer.later.cycles > 0 && judge (offer.gives, loop, rules);
  if (choice.is_asked)
    choice.afterword = ", as asked";
  else if (choice.is_joint)
    choice.afterword = format (", and lets later passes save %.0f more",
                               offer.later.cycles);
  choice.overruled_by = name + "(disable)";
  if (const std::optional<refusal> why
      = forbid (terms, offer, loop, clause, rules))
    {
      choice.decline (terms.refusal_prefix, *why);
      choice.unmet_request = choice.is_asked;
      choice.overruled_by = why->waivable ? name + "(force)" : "";
    }
  return choice;
}

bool
outranks (const decision &a, const decision &b)
{
  return std::pair (a.is_asked, a.change.profit)
         > std::pair (b.is_asked, b.change.profit);
}

std::optional<gain>
forecast_winner (const reshaping_terms &terms,
                 const std::vector<reshaping_offer> &offers,
                 const loop_summary &loop, const clauses &asked,
                 const policy &rules)
{
  std::optional<gain> gives;
  decision best;
  for (const reshaping_offer &offer : offers)
    if (decision choice = weigh (terms, offer, loop, asked, rules);
        choice.made && (!gives || outranks (choice, best)))
      {
        gives = offer.gives + offer.later;
        best = std::move (choice);
      }
  return gives;
}

} // namespace loopcost
