#include "choose/hardware-loop-plan.h"
#include "unit.h"

using namespace loopcost;

namespace
{

hardware_loop_traits
some_traits ()
{
  hardware_loop_traits traits;
  traits.instructions = "start/end";
  traits.small_body_instructions = 10;
  traits.loop_bytes = 4;
  traits.operation_bytes = 2;
  return traits;
}

hardware_loop_facts
good_loop ()
{
  hardware_loop_facts facts;
  facts.body_instructions = 5;
  facts.trips = trip_count::exactly (20);
  facts.back_edge_cycles = 2;
  facts.count_cost = 3;
  facts.count_budget = 4;
  facts.count_operations = 3;
  return facts;
}

std::string
reason_for (const hardware_loop_facts &facts, bool forced = false)
{
  return name_of (choose_hardware_loop (facts, some_traits (), forced).reason);
}

} // namespace

TEST (a_counted_loop_gains_its_iterations_less_the_set_up)
{
  const decision choice
      = choose_hardware_loop (good_loop (), some_traits (), false);
  CHECK (choice.made);
  CHECK_EQ (choice.remark (),
            "hardware loop (start/end): saves 37 cycles for 4 bytes");
  CHECK_EQ (choice.overruled_by, "hwloop(disable)");
}

TEST (force_passes_no_obstacle)
{
  hardware_loop_facts facts = good_loop ();
  for (int i = 0; i < static_cast<int> (hardware_obstacle::none); i++)
    {
      facts.obstacle = static_cast<hardware_obstacle> (i);
      const decision choice
          = choose_hardware_loop (facts, some_traits (), true);
      CHECK (!choice.made);
      CHECK (choice.overruled_by.empty ());
      CHECK_EQ (choice.reason == cause::unsupported,
                facts.obstacle == hardware_obstacle::unsupported);
    }
}

TEST (only_a_small_body_needs_many_iterations)
{
  hardware_loop_facts facts = good_loop ();
  facts.trips = trip_count::exactly (3);
  CHECK_EQ (reason_for (facts), "few-iterations");
  CHECK_EQ (reason_for (facts, true), "forced");
  facts.body_instructions = 11;
  CHECK_EQ (reason_for (facts), "counted");
}

TEST (a_count_has_a_budget)
{
  hardware_loop_facts facts = good_loop ();
  facts.count_cost = 5;
  CHECK_EQ (reason_for (facts), "costly-count");
}

TEST (size_allows_a_few_bytes_and_smallest_none)
{
  hardware_loop_facts facts = good_loop ();
  facts.goal = size_goal::small;
  CHECK_EQ (reason_for (facts), "counted");
  facts.count_divides = true;
  CHECK_EQ (reason_for (facts), "size");

  facts = good_loop ();
  facts.goal = size_goal::smallest;
  CHECK_EQ (reason_for (facts), "size");
  facts.spares_clamp = true;
  CHECK_EQ (reason_for (facts), "counted");
}

TEST (a_larger_decrement_leaves_room_for_fewer_iterations)
{
  hardware_loop_traits traits;
  CHECK_EQ (counter_capacity (traits), UINT32_MAX);
  traits.counter_bits = 64;
  CHECK_EQ (counter_capacity (traits), UINT64_MAX);
  traits.counter_bits = 8;
  traits.decrement = 4;
  CHECK_EQ (counter_capacity (traits), 63U);
}
