/* What the passes for hardware loops remember from one to the next.  */

#ifndef LOOPCOST_OPT_HARDWARE_LOOP_TRACKED_LOOPS_H
#define LOOPCOST_OPT_HARDWARE_LOOP_TRACKED_LOOPS_H

#include "machine/target.h"
#include "opt/hardware-loop/apply.h"

namespace loopcost
{

enum class hardware_plan
{
  /* GCC does what it would have done.  */
  leave,
  forbid,
  convert
};

struct tracked_loop
{
  location_t location = UNKNOWN_LOCATION;
  /* A pragma or an override asks for a hardware loop.  */
  bool requested = false;
  hardware_loop_facts facts;
  decision choice;
  hardware_plan plan = hardware_plan::leave;

  pending_counter pending;
  bool has_lane_predicate = false;
  bool latch_has_counter = false;
  /* The pseudo register that the doloop pass counts in; 0 if none.  */
  unsigned counter_register = 0;
  /* Unlike pointers, these stay safe when an instruction is deleted.  */
  std::vector<int> exit_uids;
  machine_loop machine;
};

/* The current function's loops by their numbers, which last until RTL.  */
std::map<int, tracked_loop> &tracked_loops ();

/* Null if LOOP has no decision.  */
tracked_loop *find_tracked (const class loop *loop);

/* Whether the passes have anything to do in this function.  */
bool tracks_loops ();

inline bool
is_converted (const tracked_loop *tracked)
{
  return tracked && tracked->plan == hardware_plan::convert;
}

/* The jumps of the current function, for tracked_loop::exit_uids.  */
std::map<int, rtx_insn *> jumps_by_uid ();

} // namespace loopcost

#endif
