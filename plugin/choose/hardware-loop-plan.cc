#include "choose/hardware-loop-plan.h"

#include <algorithm>
#include <cinttypes>
#include <optional>

namespace loopcost
{
namespace
{

/* Taking a round from the count, and testing what is left.  */
constexpr int64_t check_operations = 5;
/* Adding one, comparing and selecting.  */
constexpr int64_t clamp_operations = 3;

refusal
explain_obstacle (const hardware_loop_facts &facts,
                  const hardware_loop_traits &traits)
{
  switch (facts.obstacle)
    {
    case hardware_obstacle::no_exit:
      return { cause::no_exit, "the loop has no exit" };
    case hardware_obstacle::not_conditional:
      return { cause::not_conditional,
               "the exit is not a conditional branch" };
    case hardware_obstacle::exit_in_inner_loop:
      return { cause::exit_in_inner_loop, "the exit is inside an inner loop" };
    case hardware_obstacle::exit_skipped:
      return { cause::exit_skipped,
               "the exit does not dominate the back edge, so "
               "an iteration can skip it" };
    case hardware_obstacle::unknown_count:
      return { cause::unknown_count,
               "the trip count is not computable before the loop" };
    case hardware_obstacle::zero_count:
      return { cause::zero_count, "the back edge is taken zero times" };
    case hardware_obstacle::exit_not_latch:
      return { cause::exit_not_latch,
               "the counted exit is not the latch, and the "
               "counter is an ordinary register" };
    case hardware_obstacle::count_too_wide:
      return { cause::count_too_wide,
               format ("the trip count does not fit the %u-bit counter, which "
                       "holds %" PRIu64 " iterations",
                       traits.counter_bits, counter_capacity (traits)) };
    case hardware_obstacle::count_needs_call:
      return { cause::count_needs_call,
               "computing the trip count would take a library call" };
    case hardware_obstacle::irreducible:
      return { cause::irreducible, "the control flow is irreducible" };
    case hardware_obstacle::nested:
      return { cause::nested,
               "an inner loop has the counter, and hardware loops "
               "do not nest" };
    case hardware_obstacle::call:
      return { cause::call, format ("the body has %s", facts.culprit) };
    case hardware_obstacle::counter_used:
      return { cause::counter_used,
               format ("%s may use the counter's register", facts.culprit) };
    case hardware_obstacle::unknown_size:
      return { cause::unknown_size,
               "an asm of unknown size could put the branch out of range" };
    case hardware_obstacle::out_of_range:
      return { cause::out_of_range,
               format ("a body of %" PRId64 " instructions is out of the "
                       "range of the branch",
                       facts.body_instructions) };
    default:
      return { cause::unsupported,
               *facts.culprit ? format ("%s is in force", facts.culprit)
                              : "the target has none" };
    }
}

int64_t
operations_to_check (const hardware_loop_facts &facts)
{
  return facts.count_is_checked ? check_operations : 0;
}

/* Left alone, GCC counts a loop down too, unless that takes a division or a
   check.  Only then is the set-up an addition to its code.  */
int64_t
bytes_added (const hardware_loop_facts &facts,
             const hardware_loop_traits &traits)
{
  int64_t operations = facts.spares_clamp ? -clamp_operations : 0;
  if (facts.count_divides || facts.count_is_checked)
    operations = facts.count_operations + operations_to_check (facts);
  /* The guard takes the place of a jump to the test.  */
  if (facts.copied_instructions != 0)
    operations += facts.copied_instructions - 1;
  return traits.loop_bytes + operations * traits.operation_bytes;
}

std::optional<refusal>
find_loss (const hardware_loop_facts &facts,
           const hardware_loop_traits &traits, int64_t bytes)
{
  if (facts.other_exit_probability > 0.5)
    return refusal{ cause::other_exit_likely,
                    format ("another exit is the likely one (%.0f%% of "
                            "iterations)",
                            100 * facts.other_exit_probability) };
  const auto longest = double (facts.trips.longest ());
  if (longest < traits.min_trip_count
      && facts.body_instructions <= traits.small_body_instructions)
    return refusal{ cause::few_iterations,
                    format ("%.0f iterations of %" PRId64
                            " instructions do not repay the set-up",
                            longest, facts.body_instructions) };
  if (facts.has_inner_loop
      && facts.body_instructions > traits.max_nest_instructions)
    return refusal{ cause::register_pressure,
                    format ("the inner loops of %" PRId64 " instructions have "
                            "more use for the counter's register",
                            facts.body_instructions) };
  if (facts.count_cost > facts.count_budget)
    return refusal{ cause::costly_count,
                    format ("the trip count costs %.0f operations, over the "
                            "budget of %.0f",
                            facts.count_cost, facts.count_budget) };
  const int64_t allowance
      = facts.goal == size_goal::smallest ? 0 : traits.size_allowance;
  if (facts.goal != size_goal::none && bytes > allowance)
    return refusal{ cause::size,
                    format ("it would add %" PRId64 " bytes, and %" PRId64
                            " are allowed when optimising for size",
                            bytes, allowance) };
  return std::nullopt;
}

} // namespace

uint64_t
counter_capacity (const hardware_loop_traits &traits)
{
  return (UINT64_MAX >> (64 - traits.counter_bits)) / traits.decrement;
}

decision
choose_hardware_loop (const hardware_loop_facts &facts,
                      const hardware_loop_traits &traits, bool forced)
{
  decision choice;
  choice.change.what = action::hardware_loop;
  if (facts.obstacle != hardware_obstacle::none)
    return without_hardware_loop (choice, explain_obstacle (facts, traits));

  const double set_up
      = facts.count_cost + double (operations_to_check (facts));
  const int64_t bytes = bytes_added (facts, traits);
  choice.change.gives = { facts.trips.mean () * facts.back_edge_cycles
                              - set_up * facts.operation_cycles,
                          double (bytes) };
  const std::optional<refusal> loss = find_loss (facts, traits, bytes);
  if (loss && !forced)
    {
      choice = without_hardware_loop (choice, *loss);
      choice.overruled_by = "hwloop(force)";
      return choice;
    }

  choice.made = true;
  choice.reason = loss ? cause::forced : cause::counted;
  choice.text = describe_hardware_loop (facts, traits.instructions);
  choice.overruled_by = "hwloop(disable)";
  return choice;
}

std::string
describe_hardware_loop (const hardware_loop_facts &facts,
                        const char *instructions)
{
  return format ("hardware loop (%s)%s", instructions,
                 facts.count_is_checked ? " with a run-time check of the count"
                                        : "");
}

decision
without_hardware_loop (decision choice, const refusal &why)
{
  choice.decline ("no hardware loop: ", why);
  choice.overruled_by.clear ();
  return choice;
}

} // namespace loopcost
