#include "directives/clause-parser.h"
#include "spelling.h"

#include <algorithm>

namespace loopcost
{
namespace
{

/* Bounds the recursion on parentheses.  */
constexpr int max_nesting = 32;
/* The product of two values this large still fits.  */
constexpr int64_t max_operand = INT32_MAX;
constexpr int64_t max_shift = 31;

bool
is_digit (char c)
{
  return c >= '0' && c <= '9';
}

bool
is_word_part (char c)
{
  return is_digit (c) || (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z')
         || c == '_' || c == '$' || c == '.'
         || static_cast<signed char> (c) < 0;
}

bool
is_name (std::string_view token)
{
  return !token.empty () && is_word_part (token[0]) && !is_digit (token[0]);
}

/* What a number stands for.  */
struct quantity
{
  const char *article;
  const char *name;
  unsigned most;
};
constexpr quantity copies = { "an", "unroll count", max_unroll_count };
constexpr quantity iterations = { "a", "trip count", max_usual_trips };
constexpr quantity worth = { "a", "number of bytes", max_heat };

/* Recursive descent.  The first failure is kept and ends the input.  */
class parser
{
public:
  explicit parser (std::string_view text) : m_rest (text) { advance (); }
  parsed_clauses parse (dialect form);

private:
  void advance ();
  bool accept (std::string_view word);
  bool accept_hyphenated (std::string_view name);
  void expect (std::string_view token);
  void fail (const std::string &message);
  void fail_expecting (const std::string &what, const std::string &hint = "");

  void loopcost_clause ();
  void clang_clause ();
  void unroll_argument ();
  void switch_argument (const named_switch &clause);
  void version_count ();
  void set_once (std::optional<unsigned> &fact, const char *name,
                 unsigned value);
  unsigned argument (const quantity &wanted);
  unsigned number (int64_t least);
  void count (int64_t least);
  int64_t shift (int depth);
  int64_t sum (int depth);
  int64_t product (int depth);
  int64_t operand (int depth);
  int64_t bounded (int64_t value);

  std::string_view m_rest;
  /* Empty at the end.  */
  std::string_view m_token;
  quantity m_reading = copies;
  parsed_clauses m_result;
};

void
parser::advance ()
{
  m_rest.remove_prefix (
      std::min (m_rest.find_first_not_of (" \t\r\n\f\v"), m_rest.size ()));
  size_t length
      = std::find_if_not (m_rest.begin (), m_rest.end (), is_word_part)
        - m_rest.begin ();
  if (length == 0)
    length = starts_with (m_rest, "<<") ? 2 : 1;
  m_token = m_rest.substr (0, length);
  m_rest.remove_prefix (m_token.size ());
}

bool
parser::accept (std::string_view word)
{
  if (m_token.size () != word.size () || lower_case (m_token) != word)
    return false;
  advance ();
  return true;
}

bool
parser::accept_hyphenated (std::string_view name)
{
  const size_t hyphen = name.find ('-');
  if (!accept (name.substr (0, hyphen)))
    return false;
  if (hyphen != name.npos)
    {
      expect ("-");
      expect (name.substr (hyphen + 1));
    }
  return true;
}

void
parser::expect (std::string_view token)
{
  if (!accept (token))
    fail_expecting (in_quotes (token));
}

void
parser::fail (const std::string &message)
{
  if (m_result.error.empty ())
    m_result.error = message;
  m_token = m_rest = {};
}

void
parser::fail_expecting (const std::string &what, const std::string &hint)
{
  fail ("expected " + what
        + (m_token.empty () ? " at the end" : ", not " + in_quotes (m_token))
        + hint);
}

int64_t
parser::bounded (int64_t value)
{
  if (value >= -max_operand && value <= max_operand)
    return value;
  fail (format ("the %s overflows", m_reading.name));
  return 1;
}

int64_t
parser::operand (int depth)
{
  if (depth < max_nesting && accept ("("))
    {
      const int64_t value = shift (depth + 1);
      expect (")");
      return value;
    }
  const std::optional<int64_t> value = parse_number (m_token, 0, max_operand);
  if (!value)
    fail_expecting (format ("%s %s from 1 to %u", m_reading.article,
                            m_reading.name, m_reading.most));
  advance ();
  return value.value_or (1);
}

int64_t
parser::product (int depth)
{
  int64_t value = operand (depth);
  for (;;)
    if (accept ("*"))
      value = bounded (value * operand (depth));
    else if (!accept ("/"))
      return value;
    else if (const int64_t divisor = operand (depth))
      value /= divisor;
    else
      fail (format ("the %s divides by zero", m_reading.name));
}

int64_t
parser::sum (int depth)
{
  int64_t value = product (depth);
  for (;;)
    if (accept ("+"))
      value = bounded (value + product (depth));
    else if (accept ("-"))
      value = bounded (value - product (depth));
    else
      return value;
}

int64_t
parser::shift (int depth)
{
  int64_t value = sum (depth);
  while (accept ("<<"))
    if (const int64_t by = sum (depth); by >= 0 && by <= max_shift)
      value = bounded (value * (int64_t{ 1 } << by));
    else
      fail (format ("the %s overflows", m_reading.name));
  return value;
}

/* Arithmetic on numbers, such as a macro leaves behind.  */
unsigned
parser::number (int64_t least)
{
  const int64_t value = shift (0);
  if (value >= least && value <= m_reading.most)
    return value;
  fail (format ("the %s %d is not from 1 to %u", m_reading.name, int (value),
                m_reading.most));
  return 1;
}

unsigned
parser::argument (const quantity &wanted)
{
  m_reading = wanted;
  expect ("(");
  const unsigned value = number (1);
  expect (")");
  m_reading = copies;
  return value;
}

void
parser::set_once (std::optional<unsigned> &fact, const char *name,
                  unsigned value)
{
  if (fact)
    fail (name + std::string (" is given twice"));
  fact = value;
}

/* A name or a number.  */
void
parser::count (int64_t least)
{
  if (is_name (m_token))
    {
      m_result.count_name = m_token;
      advance ();
      if (!m_token.empty () && m_token != ")")
        fail ("an unroll count that uses " + in_quotes (m_result.count_name)
              + " must be that name alone");
      return;
    }
  m_result.asked.set_unroll_count (number (least));
}

void
parser::unroll_argument ()
{
  if (m_result.asked.unroll != unroll_clause::none
      || !m_result.count_name.empty ())
    fail ("'unroll' is given twice");
  expect ("(");
  if (accept ("full"))
    m_result.asked.unroll = unroll_clause::full;
  else if (accept ("disable"))
    m_result.asked.unroll = unroll_clause::disable;
  else if (accept ("enable"))
    m_result.asked.unroll = unroll_clause::enable;
  else
    count (1);
  expect (")");
}

void
parser::version_count ()
{
  const std::optional<int64_t> trips
      = parse_number (m_token, 1, max_version_count);
  if (!trips)
    fail_expecting (format ("'force', 'disable' or a trip count from 1 to %u "
                            "for 'version'",
                            max_version_count));
  advance ();
  m_result.asked.version_count = trips.value_or (0);
}

void
parser::switch_argument (const named_switch &clause)
{
  switch_clause &value = m_result.asked.*clause.member;
  if (value != switch_clause::none)
    fail (in_quotes (clause.name) + " is given twice");
  expect ("(");
  value = accept ("disable") ? switch_clause::disable : switch_clause::force;
  if (value == switch_clause::force && !accept ("force"))
    {
      if (clause.member == &clauses::version)
        version_count ();
      else
        fail_expecting ("'force' or 'disable' for " + in_quotes (clause.name));
    }
  expect (")");
}

void
parser::loopcost_clause ()
{
  if (accept ("unroll"))
    return unroll_argument ();
  clauses &asked = m_result.asked;
  if (accept ("hot"))
    return set_once (asked.heat, "'hot' or 'cold'",
                     m_token == "(" ? argument (worth) : plain_heat);
  if (accept ("cold"))
    return set_once (asked.heat, "'hot' or 'cold'", cold_heat);
  if (accept ("trips"))
    return set_once (asked.trips, "'trips'", argument (iterations));
  std::vector<std::string_view> names{ "unroll", "hot", "cold", "trips" };
  for (const named_switch &clause : switch_clauses)
    {
      if (accept_hyphenated (clause.name))
        return switch_argument (clause);
      names.emplace_back (clause.name);
    }
  fail_expecting (
      "a clause such as 'unroll', 'table', 'hwloop' or 'vectorize'",
      suggestion (m_token, names));
}

/* Clauses that are not about unrolling are for clang alone.  */
void
parser::clang_clause ()
{
  if (!is_name (m_token))
    fail_expecting ("a clause");
  const std::string_view name = m_token;
  advance ();
  expect ("(");
  if (name == "unroll_count")
    count (1);
  else if (name != "unroll")
    for (int depth = 0; !m_token.empty () && (depth > 0 || m_token != ")");
         advance ())
      depth += (m_token == "(") - (m_token == ")");
  else if (accept ("enable"))
    m_result.asked.unroll = unroll_clause::enable;
  else if (accept ("full"))
    m_result.asked.unroll = unroll_clause::full;
  else if (accept ("disable"))
    m_result.asked.unroll = unroll_clause::disable;
  else
    fail_expecting ("'enable', 'full' or 'disable'");
  expect (")");
}

parsed_clauses
parser::parse (dialect form)
{
  switch (form)
    {
    case dialect::loopcost:
      do
        {
          loopcost_clause ();
          accept (",");
        }
      while (!m_token.empty ());
      break;
    case dialect::clang_loop:
      do
        clang_clause ();
      while (!m_token.empty ());
      break;
    case dialect::nounroll:
      m_result.asked.unroll = unroll_clause::disable;
      break;
    case dialect::unroll:
      if (m_token.empty ())
        m_result.asked.unroll = unroll_clause::enable;
      else if (m_token == "(" && is_name (parser (m_rest).m_token))
        {
          advance ();
          count (0);
          expect (")");
        }
      else
        count (0);
      break;
    }
  if (!m_token.empty ())
    fail_expecting ("the end of the pragma");
  if (!m_result.error.empty ())
    return { {}, "", m_result.error };
  return m_result;
}

} // namespace

parsed_clauses
parse_clauses (std::string_view text, dialect form)
{
  return parser (text).parse (form);
}

parsed_clauses
parse_plain_clauses (std::string_view text)
{
  parsed_clauses parsed = parse_clauses (text, dialect::loopcost);
  if (parsed.count_name.empty ())
    return parsed;
  return { {},
           "",
           "expected 'full', 'disable' or a count for 'unroll', not "
               + in_quotes (parsed.count_name)
               + suggestion (parsed.count_name,
                             { "full", "enable", "disable" }) };
}

} // namespace loopcost
