#include "directives/clauses.h"

namespace loopcost
{
namespace
{

std::string
spell_unroll (const clauses &asked)
{
  switch (asked.unroll)
    {
    case unroll_clause::none:
      return "";
    case unroll_clause::disable:
      return " unroll(disable)";
    case unroll_clause::enable:
      return " unroll(enable)";
    case unroll_clause::full:
      return " unroll(full)";
    case unroll_clause::count:
      break;
    }
  return " unroll(" + std::to_string (asked.unroll_count) + ")";
}

std::string
spell_switch (const named_switch &clause, const clauses &asked)
{
  const switch_clause value = asked.*clause.member;
  if (value == switch_clause::none)
    return "";
  if (clause.member == &clauses::version && asked.version_count)
    return " version(" + std::to_string (asked.version_count) + ")";
  return std::string (" ") + clause.name
         + (value == switch_clause::force ? "(force)" : "(disable)");
}

std::string
spell_facts (const clauses &asked)
{
  std::string text;
  if (asked.heat)
    text = asked.heat == cold_heat ? " cold"
           : asked.heat == plain_heat
               ? " hot"
               : " hot(" + std::to_string (*asked.heat) + ")";
  if (asked.trips)
    text += " trips(" + std::to_string (*asked.trips) + ")";
  return text;
}

} // namespace

bool
clauses::empty () const
{
  return *this == clauses ();
}

void
clauses::set_unroll_count (unsigned count)
{
  unroll = count < 2 ? unroll_clause::disable : unroll_clause::count;
  unroll_count = count < 2 ? 0 : count;
}

bool
operator== (const clauses &a, const clauses &b)
{
  return spell (a) == spell (b);
}

clauses
overlay (const clauses &strong, const clauses &weak)
{
  clauses result = strong.unroll == unroll_clause::none ? weak : strong;
  for (const auto &[name, member] : switch_clauses)
    result.*member
        = (strong.*member == switch_clause::none ? weak : strong).*member;
  result.version_count
      = (strong.version == switch_clause::none ? weak : strong).version_count;
  result.heat = (strong.heat ? strong : weak).heat;
  result.trips = (strong.trips ? strong : weak).trips;
  return result;
}

bool
contradict (const clauses &a, const clauses &b)
{
  return !(overlay (a, b) == overlay (b, a));
}

clauses
only_disables (const clauses &asked)
{
  clauses result;
  if (asked.unroll == unroll_clause::disable)
    result.unroll = unroll_clause::disable;
  for (const auto &[name, member] : switch_clauses)
    if (asked.*member == switch_clause::disable)
      result.*member = switch_clause::disable;
  return result;
}

std::string
spell (const clauses &asked)
{
  std::string text = spell_facts (asked) + spell_unroll (asked);
  for (const named_switch &clause : switch_clauses)
    text += spell_switch (clause, asked);
  return text.erase (0, 1);
}

} // namespace loopcost
