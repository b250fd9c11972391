/* Loop pragmas, from the parser to GIMPLE.

   The parser tells a plugin of a pragma but not of the statement after it, so
   the pragma leaves a marker among the statements.  Being part of the tree,
   the marker follows it into template instances and precompiled headers.
   When the function is complete, the markers in front of a loop become one
   call that names the loop.  The first GIMPLE pass takes that call out again,
   before it can sway any decision of GCC's.  */

#ifndef LOOPCOST_DIRECTIVES_PRAGMAS_H
#define LOOPCOST_DIRECTIVES_PRAGMAS_H

#include "directives/clauses.h"
#include "gcc.h"

namespace loopcost
{

void register_pragmas ();

/* Turn the markers in the complete FUNCTION into calls.  */
void bind_pragmas_to_loops (tree function);

/* What STATEMENT asks, if it is such a call.  Its location is its loop's.  */
std::optional<clauses> pragma_in (const gimple *statement);

} // namespace loopcost

#endif
