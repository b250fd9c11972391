/* What a user can ask for one loop, by pragma, attribute or overrides file.
   Free of GCC's headers.  */

#ifndef LOOPCOST_DIRECTIVES_CLAUSES_H
#define LOOPCOST_DIRECTIVES_CLAUSES_H

#include <cstdint>
#include <optional>
#include <string>

namespace loopcost
{

enum class unroll_clause
{
  none,
  disable,
  /* Unroll if at all possible, by a count of loopcost's choice.  */
  enable,
  full,
  count
};

enum class switch_clause
{
  none,
  disable,
  force
};

constexpr unsigned max_unroll_count = 1000000;
constexpr unsigned max_version_count = 255;
constexpr unsigned max_usual_trips = 1000000;

/* Heat is the number of bytes that it is worth spending to take 1% off some
   code's time.  */
constexpr unsigned cold_heat = 0;
constexpr unsigned plain_heat = 200;
constexpr unsigned max_heat = 1000000;

struct clauses
{
  unroll_clause unroll = unroll_clause::none;
  /* At least 2, with unroll_clause::count.  */
  unsigned unroll_count = 0;
  switch_clause table = switch_clause::none;
  switch_clause hwloop = switch_clause::none;
  switch_clause vectorize = switch_clause::none;
  /* Vectors may take a denormal for zero.  */
  switch_clause flush_denormals = switch_clause::none;
  switch_clause exit_value = switch_clause::none;
  switch_clause speed = switch_clause::none;
#define RESHAPING(NAME, HELP) switch_clause NAME = switch_clause::none;
#include "choose/reshapings.def"
#undef RESHAPING
  /* The trip count that a forced version is for; 0 leaves it open.  */
  unsigned version_count = 0;
  std::optional<unsigned> heat = std::nullopt;
  /* The iterations of a usual entry.  */
  std::optional<unsigned> trips = std::nullopt;

  bool empty () const;

  /* Ask for COUNT copies; 0 and 1 both mean that the loop stays rolled.  */
  void set_unroll_count (unsigned count);
};

/* The clauses that take "force" or "disable".  */
struct named_switch
{
  const char *name;
  switch_clause clauses::*member;
};
inline constexpr named_switch switch_clauses[] = {
  { "table", &clauses::table },
  { "hwloop", &clauses::hwloop },
  { "vectorize", &clauses::vectorize },
  { "flush-denormals", &clauses::flush_denormals },
  { "exit-value", &clauses::exit_value },
  { "speed", &clauses::speed },
#define RESHAPING(NAME, HELP) { #NAME, &clauses::NAME },
#include "choose/reshapings.def"
#undef RESHAPING
};

bool operator== (const clauses &a, const clauses &b);

/* STRONG, with WEAK's answer to each question that STRONG leaves open.  */
clauses overlay (const clauses &strong, const clauses &weak);

/* Whether A and B give different answers to one question.  */
bool contradict (const clauses &a, const clauses &b);

clauses only_disables (const clauses &asked);

/* ASKED as a pragma would say it.  */
std::string spell (const clauses &asked);

} // namespace loopcost

#endif
