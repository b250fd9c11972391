/* Giving a loop a counter that runs down to zero.

   The count is computed before induction variable selection, while the exit
   test is still the source's and its count is simple.  The counter comes
   after it, so that the selection neither rewrites the counter nor loses what
   the old test proves about overflow.  */

#ifndef LOOPCOST_OPT_HARDWARE_LOOP_APPLY_H
#define LOOPCOST_OPT_HARDWARE_LOOP_APPLY_H

#include "opt/hardware-loop/count.h"

namespace loopcost
{

struct pending_counter
{
  gcond *test = nullptr;
  /* An empty asm in the preheader, which keeps the count's values alive.  */
  gasm *anchor = nullptr;
  /* As in hardware_count, whose trees the garbage collector would not see
     here.  */
  uint64_t round = 0;
  tree_code endless = ERROR_MARK;

  bool
  restarts () const
  {
    return round != 0 || endless != ERROR_MARK;
  }
};

/* Compute COUNT, the count of EXIT, in LOOP's preheader.  */
pending_counter compute_count (class loop *loop, edge exit,
                               const hardware_count &count);

/* Make the counter, and let the exit test it.  A counter that restarts adds an
   outer loop, so that finish_loop_surgery has to follow.  */
void install_counter (class loop *loop, const pending_counter &pending);

/* Whether LOOP's latch tests a counter that install_counter has made.  */
bool latch_tests_counter (const class loop *loop);

} // namespace loopcost

#endif
