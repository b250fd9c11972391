/* The file that the overrides option names.  */

#ifndef LOOPCOST_DIRECTIVES_OVERRIDES_FILE_H
#define LOOPCOST_DIRECTIVES_OVERRIDES_FILE_H

#include "directives/clauses.h"
#include "gcc.h"

namespace loopcost
{

/* Read it, if there is one, and give an error for each bad line.  */
void load_overrides ();

/* What it asks for the loop written at WHERE in FUNCTION.  */
clauses overrides_for_loop (location_t where, const char *function);

/* What it asks for FUNCTION by rules that name it and no line.  */
clauses overrides_for_function (tree function);

} // namespace loopcost

#endif
