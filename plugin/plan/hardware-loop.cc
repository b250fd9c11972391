#include "plan/hardware-loop.h"
#include "plan/policy.h"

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
      return { "no-exit", "the loop has no exit" };
    case hardware_obstacle::not_conditional:
      return { "not-conditional", "the exit is not a conditional branch" };
    case hardware_obstacle::exit_in_inner_loop:
      return { "exit-in-inner-loop", "the exit is inside an inner loop" };
    case hardware_obstacle::exit_skipped:
      return { "exit-skipped", "the exit does not dominate the back edge, so "
                               "an iteration can skip it" };
    case hardware_obstacle::unknown_count:
      return { "unknown-count",
               "the trip count is not computable before the loop" };
    case hardware_obstacle::zero_count:
      return { "zero-count", "the back edge is taken zero times" };
    case hardware_obstacle::exit_not_latch:
      return { "exit-not-latch", "the counted exit is not the latch, and the "
                                 "counter is an ordinary register" };
    case hardware_obstacle::count_too_wide:
      return { "count-too-wide",
               format ("the trip count does not fit the %u-bit counter, which "
                       "holds %" PRIu64 " iterations",
                       traits.counter_bits, counter_capacity (traits)) };
    case hardware_obstacle::count_needs_call:
      return { "count-needs-call",
               "computing the trip count would take a library call" };
    case hardware_obstacle::irreducible:
      return { "irreducible", "the control flow is irreducible" };
    case hardware_obstacle::nested:
      return { "nested", "an inner loop has the counter, and hardware loops "
                         "do not nest" };
    case hardware_obstacle::call:
      return { "call", format ("the body has %s", facts.culprit) };
    case hardware_obstacle::counter_used:
      return { "counter-used",
               format ("%s may use the counter's register", facts.culprit) };
    case hardware_obstacle::unknown_size:
      return { "unknown-size",
               "an asm of unknown size could put the branch out of range" };
    case hardware_obstacle::out_of_range:
      return { "out-of-range",
               format ("a body of %" PRId64 " instructions is out of the "
                       "range of the branch",
                       facts.body_instructions) };
    default:
      return { "unsupported", *facts.culprit
                                  ? format ("%s is in force", facts.culprit)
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
  if (facts.trip_count < traits.min_trip_count
      && facts.body_instructions <= traits.small_body_instructions)
    return refusal{ "few-iterations",
                    format ("%.0f iterations of %" PRId64
                            " instructions do not repay the set-up",
                            facts.trip_count, facts.body_instructions) };
  if (facts.other_exit_probability > 0.5)
    return refusal{ "other-exit-likely",
                    format ("another exit is the likely one (%.0f%% of "
                            "iterations)",
                            100 * facts.other_exit_probability) };
  if (facts.has_inner_loop
      && facts.body_instructions > traits.max_nest_instructions)
    return refusal{ "register-pressure",
                    format ("the inner loops of %" PRId64 " instructions have "
                            "more use for the counter's register",
                            facts.body_instructions) };
  if (facts.count_cost > facts.count_budget)
    return refusal{ "costly-count",
                    format ("the trip count costs %.0f operations, over the "
                            "budget of %.0f",
                            facts.count_cost, facts.count_budget) };
  const int64_t allowance
      = facts.goal == size_goal::smallest ? 0 : traits.size_allowance;
  if (facts.goal != size_goal::none && bytes > allowance)
    return refusal{ "size",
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
  choice.what = action::hardware_loop;
  if (facts.obstacle != hardware_obstacle::none)
    {
      const refusal cause = explain_obstacle (facts, traits);
      return without_hardware_loop (choice, cause.reason.c_str (), cause.text);
    }

  const double set_up
      = facts.count_cost + static_cast<double> (operations_to_check (facts));
  choice.cycles_saved = std::max (
      facts.trip_count * traits.cycles_saved_per_iteration - set_up, 0.0);
  choice.bytes_added = bytes_added (facts, traits);
  const std::optional<refusal> loss
      = find_loss (facts, traits, choice.bytes_added);
  if (loss && !forced)
    {
      choice
          = without_hardware_loop (choice, loss->reason.c_str (), loss->text);
      choice.overruled_by = "hwloop(force)";
      return choice;
    }

  choice.made = true;
  choice.reason = loss ? "forced" : "counted";
  choice.text = describe_hardware_loop (facts, traits.instructions, choice);
  choice.overruled_by = "hwloop(disable)";
  return choice;
}

std::string
describe_hardware_loop (const hardware_loop_facts &facts,
                        const char *instructions, const decision &choice)
{
  return format ("hardware loop (%s)%s: %s", instructions,
                 facts.count_is_checked ? " with a run-time check of the count"
                                        : "",
                 bargain (choice.cycles_saved, choice.bytes_added).c_str ());
}

decision
without_hardware_loop (decision choice, const char *reason,
                       const std::string &why)
{
  choice.what = action::hardware_loop;
  choice.made = false;
  choice.reason = reason;
  choice.text = "no hardware loop: " + why;
  choice.overruled_by.clear ();
  return choice;
}

} // namespace loopcost
