/* A look ahead at the functions that GCC has yet to compile, so that a limit
   on the whole translation unit is not used up by whichever comes first.  */

#ifndef LOOPCOST_GCC_SURVEY_H
#define LOOPCOST_GCC_SURVEY_H

#include "gcc.h"

namespace loopcost
{

/* The body of NODE before inlining, or null if it is not to be had.  */
function *body_of (cgraph_node *node);

/* Make each such function that has loops the current one, with its loops
   initialised, and call VISIT with the DECL_UID of the function that it will
   be compiled in.  The bodies are seen as they are before inlining.  Call this
   inside a loop_scope.  */
void
survey_later_functions (const std::function<void (int compiled_in)> &visit);

} // namespace loopcost

#endif
