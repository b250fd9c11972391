/* Whether a loop becomes a hardware loop.  Free of GCC's headers.  */

#ifndef LOOPCOST_CHOOSE_HARDWARE_LOOP_PLAN_H
#define LOOPCOST_CHOOSE_HARDWARE_LOOP_PLAN_H

#include "choose/decision.h"
#include "choose/loop-summary.h"
#include "machine/hardware-loop-traits.h"

namespace loopcost
{

/* The largest trip count that one load of the counter can hold.  */
uint64_t counter_capacity (const hardware_loop_traits &traits);

/* Why a loop cannot be a hardware loop.  The conditions on an exit come in
   the order in which they are tested.  */
enum class hardware_obstacle
{
  no_exit,
  not_conditional,
  exit_in_inner_loop,
  exit_skipped,
  unknown_count,
  zero_count,
  exit_not_latch,
  count_too_wide,
  count_needs_call,

  unsupported,
  irreducible,
  nested,
  call,
  counter_used,
  unknown_size,
  out_of_range,
  none
};

enum class size_goal
{
  none,
  small,
  smallest
};

struct hardware_loop_facts
{
  hardware_obstacle obstacle = hardware_obstacle::none;
  /* What is a call or uses the counter, or the flag that forbids it.  */
  const char *culprit = "";

  int64_t body_instructions = 0;
  bool has_inner_loop = false;
  trip_count trips;
  /* The cycles of the test and branch that go, and of one operation.  */
  double back_edge_cycles = 0;
  double operation_cycles = 1;
  /* The chance that an iteration leaves by an exit that is not counted.  */
  double other_exit_probability = 0;

  /* The expansion cost of the count, its budget, and its instructions.  */
  double count_cost = 0;
  double count_budget = 0;
  int64_t count_operations = 0;
  /* The count takes a true division, which GCC would not have made.  */
  bool count_divides = false;
  /* The count may not fit, so a test at run time reloads the counter.  */
  bool count_is_checked = false;
  /* What rotating the loop copies in front of it, with the branch.  */
  int64_t copied_instructions = 0;
  /* Rotating the loop spares the code that clamps its count.  */
  bool spares_clamp = false;
  size_goal goal = size_goal::none;
};

/* FORCED waives profit, never an obstacle.  */
decision choose_hardware_loop (const hardware_loop_facts &facts,
                               const hardware_loop_traits &traits,
                               bool forced);

/* The remark for a loop that was made with INSTRUCTIONS.  */
std::string describe_hardware_loop (const hardware_loop_facts &facts,
                                    const char *instructions);

/* CHOICE, turned into a refusal.  */
decision without_hardware_loop (decision choice, const refusal &why);

} // namespace loopcost

#endif
