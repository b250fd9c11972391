/* Trip counts for closed forms, also of loops whose bounds GCC has not hoisted
   yet, as in i < s->n.  */

#ifndef LOOPCOST_LOOP_RECURRENCE_COUNTING_H
#define LOOPCOST_LOOP_RECURRENCE_COUNTING_H

#include "gcc.h"

namespace loopcost
{

/* Whether VALUE is the same in every iteration of LOOP, and at hand after it:
   it is invariant, or the header computes it from what is.  */
bool is_steady (tree value, class loop *loop);

/* How often the latch of LOOP runs before its only exit is taken, as a steady
   unsigned GENERIC expression; null if that is not known.  */
tree closed_count (class loop *loop);

/* Whether COUNT has no case for a loop that would count backwards.  */
bool is_plain_difference (tree count);

/* Whether the unsigned header PHI COUNTER, which steps by STEP, is stopped by
   an exit test before it can wrap: as in i < n with i++, or i != 0 with i--.
 */
bool is_stopped_in_time (tree counter, tree step, class loop *loop);

} // namespace loopcost

#endif
