/* Steering GCC's doloop pass, which puts the target's pattern in the place of
   a counted exit.  All of this works on RTL, with loops initialised.  */

#ifndef LOOPCOST_OPT_HARDWARE_LOOP_DOLOOP_H
#define LOOPCOST_OPT_HARDWARE_LOOP_DOLOOP_H

#include "machine/target.h"

namespace loopcost
{

/* Why LOOP's instructions leave no room for a counter; null if they do.  */
const char *find_counter_conflict (class loop *loop,
                                   const hardware_loop_target &target);

/* Have the doloop pass take LOOP's latch exit, whatever it thinks of the
   profit.  If ANY_EXIT, another counted exit will do in its place.  Returns
   false if there is no such exit.  */
bool offer_to_doloop (class loop *loop, bool any_exit);

void hide_from_doloop (class loop *loop);

/* How the counter that the doloop pass made gets into its register.  */
struct counter_binding
{
  /* An inner loop needs that register too.  */
  bool shared = false;
  /* What an iteration takes beside the one of the loop instruction.  */
  uint64_t extra_decrement = 0;
};

/* Make END, the end of LOOP, count in a hard register in place of COUNTER.  */
void bind_counter (class loop *loop, rtx_insn *end, rtx counter,
                   const hardware_loop_target &target,
                   const counter_binding &binding);

} // namespace loopcost

#endif
