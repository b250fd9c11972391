/* The file that the overrides option names.  */

#ifndef LOOPCOST_DIRECTIVES_OVERRIDES_FILE_H
#define LOOPCOST_DIRECTIVES_OVERRIDES_FILE_H

#include "directives/overrides.h"
#include "gcc/loop-notes.h"

namespace loopcost
{

/* Read it, if there is one, and give an error for each bad line.  */
void load_overrides ();

const std::vector<override_rule> &override_rules ();

/* What it asks for the loop with these NOTES.  HOST is the function that it is
   compiled in, once that is known.  */
clauses overrides_for_loop (const loop_notes &notes, tree host = NULL_TREE);

/* What it asks for FUNCTION by rules that name it and no loop of it.  */
clauses overrides_for_function (tree function);

} // namespace loopcost

#endif
