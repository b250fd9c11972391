/* Reasons to leave a whole nest as stock GCC would, whatever the
   transformation.  */

#ifndef LOOPCOST_LOOP_HAZARDS_H
#define LOOPCOST_LOOP_HAZARDS_H

#include "gcc.h"

namespace loopcost
{

/* The gravest last.  */
enum class hazard
{
  none,
  /* Its results depend on which values GCC spills or folds.  */
  excess_precision,
  /* It is a delay, a timeout or a waveform, or part of one.  */
  timing,
  /* GCC would misread a constant in it at any offset that became known.  */
  storage_order
};

/* The hazard of the outermost loop around LOOP, in the current function.  */
hazard hazard_around (class loop *loop);

/* Whether STMT, in a loop, is there for when it runs: a volatile or atomic
   access, or a volatile asm whose outputs nothing needs.  */
bool keeps_time (gimple *stmt);

/* Whether LOOP does nothing but copy or fill memory, as start-up code does
   before the floating-point unit is on.  */
bool only_copies_or_fills (const class loop *loop);

} // namespace loopcost

#endif
