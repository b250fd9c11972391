/* Reloading a window.  GCC's predictive commoning keeps what one iteration has
   loaded for those that follow.  A long filter has no registers for that, so
   its window is shuffled through the stack:

     s = c0 * x0 + c1 * x1 + ...;        s = c0 * x[i] + c1 * x[i + 1] + ...;
     x0 = x1, x1 = x2, ...;

   Loading each element afresh is then shorter and faster.  */

#ifndef LOOPCOST_OPT_RELOAD_PROPOSE_H
#define LOOPCOST_OPT_RELOAD_PROPOSE_H

#include "choose/decision.h"
#include "machine/statement-cost.h"

namespace loopcost
{

/* Nothing if LOOP has no window to speak of.  */
std::optional<candidate> propose_reloading (class loop *loop,
                                            cost_model &costs);

} // namespace loopcost

#endif
