/* Hardware loops take several passes, from GIMPLE to the final instructions:

     hwrotate   rotates candidates that GCC left with their test at the top
     hwloop     decides, and computes each count (before ivopts)
     hwcounter  makes the exit test a counter (after ivopts)
     hwcheck    sees which counters have survived GIMPLE
     hwoffer    tells GCC's doloop pass which loops and exits to take
     hwbind     puts the counters into their register
     hwentry    lets the target prepare for the prologue
     hwlayout   mends the order of blocks
     hwfinish   lets the target choose the final form of each loop
     hwreport   reports what the assembly has

   This is what they remember in between.  */

#ifndef LOOPCOST_PASSES_HARDWARE_LOOP_H
#define LOOPCOST_PASSES_HARDWARE_LOOP_H

#include "target/target.h"
#include "transform/hardware-counter.h"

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

/* Call this after adding the passes that unroll, which must run first.  */
void add_hardware_loop_passes ();

void add_hardware_loop_rtl_passes ();

} // namespace loopcost

#endif
