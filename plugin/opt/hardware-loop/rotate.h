/* Moving a loop's exit test from the top to the bottom, which GCC does not do
   when it optimises for size.  */

#ifndef LOOPCOST_OPT_HARDWARE_LOOP_ROTATE_H
#define LOOPCOST_OPT_HARDWARE_LOOP_ROTATE_H

#include "gcc.h"

namespace loopcost
{

/* Copy LOOP's header, which ends in EXIT, in front of the loop as its guard.
   The old header then ends each iteration.  Leaves SSA form and dominators
   for finish_loop_surgery.  */
void rotate_loop (class loop *loop, edge exit);

/* Bring dominators, the loop tree, SSA form and evolutions up to date.  */
void finish_loop_surgery ();

} // namespace loopcost

#endif
