/* Hardware loops take several passes, from GIMPLE to the final instructions.
   Their names start with loopcost-hwloop:

     -rotate    moves the test of a candidate from the top to the bottom
     (none)     decides, and computes each count; before ivopts
     -counter   makes the exit test a counter; after ivopts
     -check     sees which counters have survived GIMPLE
     -offer     tells GCC's doloop pass which loops and exits to take
     -bind      puts the counters into their register
     -entry     lets the target prepare for the prologue
     -layout    mends the order of blocks
     -finish    lets the target choose the final form of each loop
     -report    reports what the assembly has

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
