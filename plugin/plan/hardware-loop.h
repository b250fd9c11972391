/* Whether a loop becomes a hardware loop.  Free of GCC's headers.  */

#ifndef LOOPCOST_PLAN_HARDWARE_LOOP_H
#define LOOPCOST_PLAN_HARDWARE_LOOP_H

#include "plan/decision.h"

namespace loopcost
{

/* A processor's loop instructions: what they can do and what they cost.  */
struct hardware_loop_traits
{
  /* Their mnemonics, for remarks.  */
  const char *instructions = "";
  unsigned counter_bits = 32;
  /* What an iteration takes from the counter.  */
  uint64_t decrement = 1;
  /* A counter that starts at 0 runs 2^counter_bits iterations.  */
  bool counter_wraps = false;
  /* The counter is an ordinary register, so the latch has to test it.  */
  bool ordinary_counter = false;
  bool can_nest = false;
  /* A longer body is surely out of the reach of the branch.  */
  int64_t max_body_instructions = 0;

  /* A small body has to run this often to repay the set-up.  */
  double min_trip_count = 4;
  int64_t small_body_instructions = 0;
  /* In a larger nest the inner loops need the counter's register more.  */
  int64_t max_nest_instructions = INT64_MAX;
  double cycles_saved_per_iteration = 1;

  /* The loop instructions, less the comparison and branch they replace.  */
  int64_t loop_bytes = 0;
  /* One step of computing the count.  */
  int64_t operation_bytes = 4;
  /* What a hardware loop may add under -Os.  */
  int64_t size_allowance = 4;
};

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
  /* Known, measured, bounded or guessed.  */
  double trip_count = 0;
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
                                    const char *instructions,
                                    const decision &choice);

/* CHOICE, turned into a refusal.  */
decision without_hardware_loop (decision choice, const char *reason,
                                const std::string &why);

} // namespace loopcost

#endif
