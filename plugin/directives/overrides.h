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
     and no loop of it answer.  */
  int64_t line = 0;
  /* Among the loops of its function, from 1; 0 if GCC made it.  */
  int64_t number = 0;
  bool is_innermost = false;
  /* FILE:FUNCTION, where it is compiled; empty until inlining is over.  */
  std::string host = {};
};

struct override_rule
{
  /* Patterns; an empty one selects everything.  */
  std::string file;
  std::string function;
  std::string within;
  /* 0 selects every line, and every loop.  */
  int64_t first_line = 0;
  int64_t last_line = 0;
  int64_t number = 0;
  bool innermost = false;
  clauses asked;

  /* Where it stands in its file.  */
  size_t own_line = 0;
  /* A lookup has found it.  */
  mutable bool has_matched = false;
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
