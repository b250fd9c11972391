#include "opt/hardware-loop/tracked-loops.h"

namespace loopcost
{

std::map<int, tracked_loop> &
tracked_loops ()
{
  static std::map<int, tracked_loop> loops;
  static unsigned owner;
  /* After an error, GCC abandons a function before its loops are reported.  */
  if (std::exchange (owner, DECL_UID (current_function_decl))
      != DECL_UID (current_function_decl))
    loops.clear ();
  return loops;
}

tracked_loop *
find_tracked (const class loop *loop)
{
  const auto found = tracked_loops ().find (loop->num);
  return found == tracked_loops ().end () ? nullptr : &found->second;
}

bool
tracks_loops ()
{
  return !tracked_loops ().empty ();
}

std::map<int, rtx_insn *>
jumps_by_uid ()
{
  std::map<int, rtx_insn *> jumps;
  for (rtx_insn *insn = get_insns (); insn; insn = NEXT_INSN (insn))
    if (JUMP_P (insn))
      jumps[INSN_UID (insn)] = insn;
  return jumps;
}

} // namespace loopcost
