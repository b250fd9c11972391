/* The overrides file: clauses for code that its user cannot edit.  Free of
   GCC's headers.

     # Selectors, then clauses.
     file=vendor/sha?.c function=*_compress unroll(full)
     dsp/fir.c:120 table(disable)  */

#ifndef LOOPCOST_DIRECTIVES_OVERRIDES_H
#define LOOPCOST_DIRECTIVES_OVERRIDES_H

#include "directives/clauses.h"

#include <string_view>
#include <vector>

namespace loopcost
{

/* Where a loop was written.  */
struct loop_place
{
  /* As the compiler spells it, and in full.  */
  std::string file;
  std::string absolute_file;
  std::string function;
  /* 0 asks about the function as a whole: only the rules that name a function
     and no line answer.  */
  int64_t line = 0;
};

struct override_rule
{
  /* Patterns; an empty one selects everything.  */
  std::string file;
  std::string function;
  /* 0 selects every line.  */
  int64_t first_line = 0;
  int64_t last_line = 0;
  clauses asked;
};

struct override_error
{
  size_t line;
  std::string message;
};

struct overrides
{
  std::vector<override_rule> rules;
  std::vector<override_error> errors;

  /* What the rules ask for PLACE.  A later rule beats an earlier one.  */
  clauses lookup (const loop_place &place) const;
};

overrides parse_overrides (std::string_view text);

/* Whether all of TEXT matches PATTERN, in which '*' stands for any characters
   and '?' for one.  */
bool matches_pattern (std::string_view pattern, std::string_view text);

} // namespace loopcost

#endif
