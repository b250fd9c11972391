/* Reads a function's code in a trial's child, at three stages.  */

#ifndef LOOPCOST_TRIAL_OBSERVER_H
#define LOOPCOST_TRIAL_OBSERVER_H

#include "trial/observation.h"
#include "trial/watch-list.h"

namespace loopcost
{

/* Just before expansion, while operations still have their names.  */
void observe_gimple (function *fun, const watch_list &watched,
                     observation &seen);

/* Once branches are final, with the loops found afresh.  */
void observe_control_flow (function *fun, const watch_list &watched,
                           observation &seen);

/* Once the target has placed its literal pools.  */
void observe_instructions (const watch_list &watched, observation &seen);

/* The symbol that CALL goes to, or null if it goes through a pointer.  */
const char *direct_callee (rtx_insn *call);

} // namespace loopcost

#endif
