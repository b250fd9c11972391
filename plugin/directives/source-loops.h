/* Ties each loop of the source to the loop that GCC finds in the control flow
   graph: that is the innermost source loop whose stamp all its statements
   bear.  */

#ifndef LOOPCOST_DIRECTIVES_SOURCE_LOOPS_H
#define LOOPCOST_DIRECTIVES_SOURCE_LOOPS_H

#include "gcc.h"

namespace loopcost
{

/* Once FUN has a graph: give its loops their notes.  */
unsigned note_source_loops (function *fun);

/* GCC sometimes forgets a loop and finds it again.  Give such loops of FUN the
   notes of the source loop that their exit tests come from.  */
void recover_notes (function *fun);

} // namespace loopcost

#endif
