/* Hardware loops.  Some processors count and branch back by themselves, which
   takes no time at all:

     1: ...                                  dls   lr, r3
        subs  r3, #1                      1: ...
        bne   1b                             le    lr, 1b

   This file finds the exit that the counter can take over.  Nothing in it
   changes the function, so any GIMPLE pass with loops and scalar evolutions
   may ask.  */

#ifndef LOOPCOST_OPT_HARDWARE_LOOP_PROPOSE_H
#define LOOPCOST_OPT_HARDWARE_LOOP_PROPOSE_H

#include "opt/hardware-loop/count.h"
#include "opt/hardware-loop/element-count.h"

namespace loopcost
{

/* What is still to happen to a loop, or has happened inside it.  */
struct hardware_context
{
  /* A test at the top can still be moved to the bottom.  */
  bool will_rotate = false;
  bool holds_hardware_loop = false;
};

struct hardware_candidate
{
  hardware_loop_facts facts;
  decision choice;
  /* The rest is valid unless the facts name an obstacle.  */
  edge exit = nullptr;
  hardware_count count;
  /* The count is that of the loop as it stands, not yet rotated.  */
  bool needs_rotation = false;
  bool needs_branching_switch = false;
  bool steps_through_memory = false;
  std::optional<element_count> elements;
  bool has_lane_predicate = false;
};

/* The target's traits, with the options that override them.  */
hardware_loop_traits effective_hardware_traits ();

/* Analyse LOOP and decide, heeding the options and the loop's clauses.  */
hardware_candidate find_hardware_candidate (class loop *loop,
                                            const hardware_context &context);

/* Whether LOOP, rotated yet or not, is expected to become a hardware loop.  */
bool back_edge_will_be_free (class loop *loop);

/* The exit that LOOP tests last in each iteration, if there is one.  Also
   works on RTL.  */
edge latch_exit (const class loop *loop);

} // namespace loopcost

#endif
