#include "choose/unroll-plan.h"
#include "unit.h"

#include <random>

using namespace loopcost;

namespace
{

/* A loop of 12 instructions, of which 14 copies fit the threshold of 150.  */
struct setting
{
  setting ()
  {
    facts.body = { 9, 9 };
    facts.streams = 1;
    facts.count_cost = 1;
    values.unroll_partial = values.unroll_runtime = switch_mode::on;
  }

  decision
  plan () const
  {
    return plan_unroll_count (facts, { values, target, for_size })[0];
  }

  unroll_ending
  ending () const
  {
    return ending_for (facts, plan ().change.count);
  }

  unroll_facts facts;
  option_values values;
  core target;
  bool for_size = false;
};

} // namespace

TEST (the_back_edge_is_shared)
{
  CHECK_EQ (unrolled_size (12, 4), 42);
  CHECK_EQ (unrolled_size (1, 10), 12);
  CHECK (unrolled_size (1e9, UINT64_MAX) > 1e28);
}

TEST (the_order_of_priority)
{
  setting loop;
  CHECK_EQ (loop.plan ().change.count, 8);
  loop.target.unroll_count = 2;
  CHECK_EQ (loop.plan ().change.count, 2);
  loop.facts.asked = { unroll_clause::count, 5 };
  CHECK_EQ (loop.plan ().change.count, 5);
  loop.values.unroll_count = 3;
  CHECK_EQ (loop.plan ().change.count, 3);
  loop.facts.trips = 2;
  CHECK_EQ (loop.plan ().change.count, 2);
  const policy rules{ loop.values, loop.target };
  CHECK_EQ (rules.request_for ({ unroll_clause::disable }).kind,
            unroll_clause::disable);
}

TEST (partial_takes_the_largest_divisor_that_fits)
{
  setting loop;
  loop.facts.trips = 1000;
  CHECK_EQ (loop.plan ().change.count, 10);
  CHECK_EQ (loop.ending (), unroll_ending::known_copy);
  loop.values.unroll_partial_threshold = 60;
  CHECK_EQ (loop.plan ().change.count, 5);
}

TEST (a_prime_count_gets_a_remainder)
{
  setting loop;
  loop.facts.trips = 1009;
  CHECK_EQ (loop.plan ().change.count, 8);
  loop.facts.back_edge_is_free = true;
  CHECK_EQ (loop.ending (), unroll_ending::remainder_loop);
}

TEST (runtime_halves_the_count_and_caps_it)
{
  setting loop;
  loop.values.unroll_threshold = 75;
  CHECK_EQ (loop.plan ().change.count, 4);
  loop.values.unroll_max_count = 3;
  CHECK_EQ (loop.plan ().change.count, 2);
  loop.values.unroll_max_count = 1;
  CHECK (!loop.plan ().made);
}

TEST (a_known_multiple_saves_the_remainder_loop)
{
  setting loop;
  loop.facts.trip_multiple = 4;
  CHECK_EQ (loop.ending (), unroll_ending::remainder_loop);
  loop.facts.trip_multiple = 16;
  CHECK_EQ (loop.ending (), unroll_ending::known_copy);
}

TEST (an_explicit_count_needs_no_switch_and_no_cheap_count)
{
  setting loop;
  loop.values.unroll_runtime = switch_mode::off;
  CHECK_EQ (loop.plan ().reason, cause::disabled);
  loop.facts.count_cost = 40;
  loop.values.unroll_count = 3;
  CHECK_EQ (loop.plan ().change.count, 3);
}

TEST (a_pragma_is_met_or_warned_of)
{
  setting loop;
  loop.for_size = true;
  loop.facts.asked = { unroll_clause::count, 1638 };
  CHECK_EQ (loop.plan ().change.count, 1638);
  loop.facts.asked.unroll_count++;
  CHECK_EQ (loop.plan ().reason, cause::count_too_large);
  CHECK (loop.plan ().unmet_request);
}

TEST (the_size_threshold_yields_to_the_users)
{
  setting loop;
  loop.for_size = true;
  CHECK_EQ (loop.plan ().change.count, 4);
  loop.values.unroll_threshold = 150;
  CHECK_EQ (loop.plan ().change.count, 8);
}

TEST (an_in_order_core_gains_more)
{
  setting loop;
  loop.values.unroll_runtime = switch_mode::automatic;
  loop.facts.summary.calls = 100;
  CHECK_EQ (loop.plan ().reason, cause::unprofitable);
  loop.target = core ("cortex-m4");
  CHECK (loop.plan ().made);
}

TEST (a_count_that_loses_on_short_runs_pays_for_it)
{
  setting loop;
  const core m4 ("cortex-m4");
  loop.facts.summary.trips = trip_count::guessed (256, 3);
  CHECK (estimate_unrolling (loop.facts, 4, m4).cycles < 0);
  loop.facts.summary.trips = trip_count::guessed (256);
  CHECK (estimate_unrolling (loop.facts, 4, m4).cycles > 0);
}

TEST (copies_share_the_moves_between_iterations)
{
  setting loop;
  const core m4 ("cortex-m4");
  loop.facts.trips = 64;
  loop.facts.summary.trips = trip_count::exactly (64);
  const double plain = estimate_unrolling (loop.facts, 2, m4).cycles;
  loop.facts.moves = { 3, 3 };
  CHECK_EQ (estimate_unrolling (loop.facts, 2, m4).cycles, plain + 32 * 3);
}

TEST (a_chosen_count_is_always_within_the_limits)
{
  std::mt19937 random (1);
  for (int round = 0; round < 2000; round++)
    {
      setting loop;
      loop.facts.body.size = double (random () % 100);
      loop.values.unroll_threshold = random () % 400;
      loop.values.unroll_max_count = random () % 20 + 1;
      if (random () % 2)
        loop.facts.trips = random () % 500;
      const decision plan = loop.plan ();
      if (!plan.made)
        continue;
      const unsigned count = plan.change.count;
      CHECK (count >= 2 && count <= *loop.values.unroll_max_count);
      CHECK (unrolled_size (loop.facts.size (), count)
             <= double (*loop.values.unroll_threshold));
      CHECK (loop.facts.trips ? count <= *loop.facts.trips
                              : !(count & (count - 1)));
    }
}
