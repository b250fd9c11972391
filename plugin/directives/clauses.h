/* What a user can ask for one loop, by pragma, attribute or overrides file.
   Free of GCC's headers.  */

#ifndef LOOPCOST_DIRECTIVES_CLAUSES_H
#define LOOPCOST_DIRECTIVES_CLAUSES_H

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

struct clauses
{
  unroll_clause unroll = unroll_clause::none;
  /* At least 2, with unroll_clause::count.  */
  unsigned unroll_count = 0;
  switch_clause table = switch_clause::none;
  switch_clause hwloop = switch_clause::none;
};

} // namespace loopcost

#endif
