/* GCC orders blocks without regard for a branch that can only go back.  */

#ifndef LOOPCOST_OPT_HARDWARE_LOOP_LAYOUT_H
#define LOOPCOST_OPT_HARDWARE_LOOP_LAYOUT_H

#include "gcc.h"

namespace loopcost
{

/* Each of ENDS closes a loop.  If it goes forwards, lay that loop out again
   with its target first and the branch last.  */
void make_loop_ends_branch_back (const std::vector<rtx_insn *> &ends);

} // namespace loopcost

#endif
