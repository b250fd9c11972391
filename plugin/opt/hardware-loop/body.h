/* What in the body of a loop keeps it from being a hardware loop.  This is a
   forecast from GIMPLE; the instructions themselves are checked again.  */

#ifndef LOOPCOST_OPT_HARDWARE_LOOP_BODY_H
#define LOOPCOST_OPT_HARDWARE_LOOP_BODY_H

#include "choose/hardware-loop-plan.h"
#include "machine/target.h"

namespace loopcost
{

/* Up to here, a tree of branches is no slower than a jump table.  */
constexpr unsigned max_branching_cases = 12;

struct hardware_body
{
  hardware_obstacle obstacle = hardware_obstacle::none;
  const char *culprit = "";
  int64_t instructions = 0;
  /* It has a switch that must not become a jump table.  */
  bool needs_branching_switch = false;
  /* It accesses memory at an address that is an induction variable.  */
  bool steps_through_memory = false;
  /* The calls that hardware_loop_target::lanes_predicated_by knows.  */
  std::vector<gcall *> lane_predicates;
};

hardware_body inspect_hardware_body (class loop *loop,
                                     const hardware_loop_target &target);

} // namespace loopcost

#endif
