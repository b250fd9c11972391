/* Ties each loop of the source to the loop that GCC finds in the control flow
   graph, without changing either.  Before the graph is built, a source loop
   is a label and the jumps back to it, and every statement between them is
   stamped with that loop.  Afterwards a loop of the graph is the innermost
   source loop that holds all its statements.  */

#ifndef LOOPCOST_DIRECTIVES_SOURCE_LOOPS_H
#define LOOPCOST_DIRECTIVES_SOURCE_LOOPS_H

#include "gcc.h"

namespace loopcost
{

/* Before lowering: take the pragmas out of FUN and stamp its statements.  */
unsigned find_source_loops (function *fun);

/* Once FUN has a graph: give its loops their notes.  */
unsigned note_source_loops (function *fun);

/* GCC sometimes forgets a loop and finds it again.  Give such loops of FUN the
   notes of the source loop that their exit tests come from.  */
void recover_notes (function *fun);

} // namespace loopcost

#endif
