/* Whether to make one of the changes in choose/reshapings.def.  Free of GCC's
   headers.  */

#ifndef LOOPCOST_CHOOSE_RESHAPING_PLAN_H
#define LOOPCOST_CHOOSE_RESHAPING_PLAN_H

#include "choose/policy.h"

namespace loopcost
{

/* What a transformation says of itself.  */
struct reshaping_terms
{
  enum class reach
  {
    /* It replaces single statements, on a microcontroller also outside loops:
       a function without any is as a rule called from one.  */
    anywhere,
    /* It replaces single statements.  */
    statements,
    /* It makes a second version of a loop.  */
    copies,
    /* It is a way of unrolling, and is off where that is.  */
    unrolls
  };

  action what;
  reach extent;
  /* How a refusal starts, as in "not jammed: ".  */
  const char *refusal_prefix;
  /* What a loop lacks if nothing is proposed, for one that forces the change.
     Null if the change is one of whole functions.  */
  const char *lack;
};

/* One way to make the change.  */
struct reshaping_offer
{
  /* For the remark.  */
  std::string text;
  gain gives;
  /* What later passes will give because of it, less what they no longer can.
   */
  gain later;
  /* Tells it from its rivals: the copies that it makes, or a serial number. */
  unsigned count = 0;
  /* Tells it from those with the same count.  */
  unsigned variant = 0;
  std::optional<refusal> obstacle;
};

bool is_switched_on (const reshaping_terms &terms,
                     const option_values &values);
switch_clause clause_for (action what, const clauses &asked);

/* The decision on OFFER, with the profit by which it competes.  */
decision weigh (const reshaping_terms &terms, const reshaping_offer &offer,
                const loop_summary &loop, const clauses &asked,
                const policy &rules);

/* Whether A goes before B.  What the user asks for comes first.  */
bool outranks (const decision &a, const decision &b);

/* What LOOP would get, from later passes too, by the one among the OFFERS that
   would be taken; nothing if none would.  */
std::optional<gain> forecast_winner (
    const reshaping_terms &terms, const std::vector<reshaping_offer> &offers,
    const loop_summary &loop, const clauses &asked, const policy &rules);

} // namespace loopcost

#endif
