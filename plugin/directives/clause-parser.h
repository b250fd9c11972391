/* The one grammar of clauses, for pragmas, the attribute and the overrides
   file.  Free of GCC's headers.  */

#ifndef LOOPCOST_DIRECTIVES_CLAUSE_PARSER_H
#define LOOPCOST_DIRECTIVES_CLAUSE_PARSER_H

#include "directives/clauses.h"

#include <string_view>

namespace loopcost
{

enum class dialect
{
  /* hot(N) trips(N) unroll(full|N|disable) table(force|disable) ...  */
  loopcost,
  /* What follows "#pragma unroll", "#pragma nounroll" and "#pragma clang
     loop".  */
  unroll,
  nounroll,
  clang_loop
};

struct parsed_clauses
{
  clauses asked;
  /* The name of a constant that stands for the unroll count.  If there is
     one, ASKED says nothing about unrolling.  */
  std::string count_name;
  /* What is wrong with the text, or empty.  */
  std::string error;
};

parsed_clauses parse_clauses (std::string_view text, dialect form);

/* The same in loopcost's dialect, for text that cannot name a constant.  */
parsed_clauses parse_plain_clauses (std::string_view text);

} // namespace loopcost

#endif
