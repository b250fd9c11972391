#include "directives/clauses.h"

namespace loopcost
{
namespace
{

/* A packed value is, from its low end: unroll, table, hwloop, vectorize, the
   count.  */
constexpr unsigned table_shift = 3;
constexpr unsigned hwloop_shift = 5;
constexpr unsigned vectorize_shift = 7;
constexpr unsigned count_shift = 9;
constexpr uint32_t unroll_mask = 7;
constexpr uint32_t switch_mask = 3;
constexpr uint32_t count_mask = (1U << (packed_clause_bits - count_shift)) - 1;
static_assert (max_unroll_count <= count_mask);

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
spell_switch (const std::string &name, switch_clause value)
{
  if (value == switch_clause::none)
    return "";
  return " " + name
         + (value == switch_clause::force ? "(force)" : "(disable)");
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
  return pack (a) == pack (b);
}

clauses
overlay (const clauses &strong, const clauses &weak)
{
  clauses result = strong.unroll == unroll_clause::none ? weak : strong;
  result.table = (strong.table == switch_clause::none ? weak : strong).table;
  result.hwloop
      = (strong.hwloop == switch_clause::none ? weak : strong).hwloop;
  result.vectorize
      = (strong.vectorize == switch_clause::none ? weak : strong).vectorize;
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
  if (asked.table == switch_clause::disable)
    result.table = switch_clause::disable;
  if (asked.hwloop == switch_clause::disable)
    result.hwloop = switch_clause::disable;
  if (asked.vectorize == switch_clause::disable)
    result.vectorize = switch_clause::disable;
  return result;
}

std::string
spell (const clauses &asked)
{
  std::string text = spell_unroll (asked) + spell_switch ("table", asked.table)
                     + spell_switch ("hwloop", asked.hwloop)
                     + spell_switch ("vectorize", asked.vectorize);
  return text.erase (0, 1);
}

uint32_t
pack (const clauses &asked)
{
  return static_cast<uint32_t> (asked.unroll)
         | static_cast<uint32_t> (asked.table) << table_shift
         | static_cast<uint32_t> (asked.hwloop) << hwloop_shift
         | static_cast<uint32_t> (asked.vectorize) << vectorize_shift
         | asked.unroll_count << count_shift;
}

clauses
unpack (uint32_t bits)
{
  return { static_cast<unroll_clause> (bits & unroll_mask),
           bits >> count_shift & count_mask,
           static_cast<switch_clause> (bits >> table_shift & switch_mask),
           static_cast<switch_clause> (bits >> hwloop_shift & switch_mask),
           static_cast<switch_clause> (bits >> vectorize_shift
                                       & switch_mask) };
}

} // namespace loopcost
