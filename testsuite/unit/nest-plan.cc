#include "plan/nest-plan.h"
#include "plan/nest-rules.h"
#include "unit.h"

using namespace loopcost;
using fate = loop_plan::fate;

namespace
{

/* A byte costs 0.2 cycles, and 100 instructions together cost 87.8.  */
const option_values defaults;
const policy rules{ defaults, {} };

flattening
flat (double added_size, double rolled_cycles, double cycles)
{
  flattening made;
  made.obstacle = unroll_obstacle::none;
  made.trips = 100;
  made.rolled_size = 10;
  made.size = 10 + added_size;
  made.rolled_cycles = rolled_cycles;
  made.cycles = cycles;
  return made;
}

table_facts
table (int64_t bytes, double cycles_saved)
{
  table_facts made;
  made.obstacle = table_obstacle::none;
  made.stored_in = destination::none;
  made.shapes = { { { size_t (bytes) }, 1, bytes } };
  made.loop_cycles = made.computing_cycles = cycles_saved;
  return made;
}

function_facts
one_loop (const flattening &unrolled, const table_facts &tables = {})
{
  function_facts facts;
  facts.outermost = { 0 };
  facts.loops.resize (1);
  facts.loops[0].flat = unrolled;
  facts.loops[0].tables = tables;
  return facts;
}

loop_plan
first_plan (const function_facts &facts)
{
  return plan_nests (facts, rules)[0];
}

} // namespace

TEST (cycles_have_to_justify_the_bytes)
{
  CHECK_EQ (first_plan (one_loop (flat (100, 200, 112))).outcome,
            fate::unrolled);
  function_facts facts = one_loop (flat (100, 200, 113));
  CHECK_EQ (first_plan (facts).not_unrolled->reason, "unprofitable");
  facts.loops[0].heat.weight = 2;
  CHECK_EQ (first_plan (facts).outcome, fate::unrolled);
}

TEST (bytes_follow_the_share_of_the_function)
{
  function_facts facts = one_loop (flat (100, 2000, 1500));
  CHECK_EQ (first_plan (facts).outcome, fate::unrolled);
  facts.loops[0].heat.share = 0.01;
  CHECK_EQ (first_plan (facts).not_unrolled->reason, "small-share");
  facts.loops[0].heat.proven = true;
  CHECK_EQ (first_plan (facts).outcome, fate::unrolled);
}

TEST (a_loop_that_vectorises_needs_a_clear_win)
{
  function_facts facts = one_loop (flat (10, 290, 100));
  facts.loops[0].flat.vectorizes = true;
  CHECK_EQ (first_plan (facts).not_unrolled->reason, "vectorizes");
  facts.loops[0].flat.rolled_cycles = 300;
  CHECK_EQ (first_plan (facts).outcome, fate::unrolled);
}

TEST (large_savings_raise_the_threshold)
{
  CHECK_EQ (boosted_threshold (flat (0, 100, 100), rules), 150);
  CHECK_EQ (boosted_threshold (flat (0, 200, 100), rules), 600);
  CHECK_EQ (boosted_threshold (flat (0, 900, 100), rules), 1200);
  CHECK_EQ (first_plan (one_loop (flat (591, 2e4, 1e4))).not_unrolled->reason,
            "too-large");
}

TEST (the_better_of_table_and_unroll_wins)
{
  const loop_plan cheap_table
      = first_plan (one_loop (flat (100, 400, 100), table (20, 250)));
  CHECK (cheap_table.has_tables && cheap_table.outcome == fate::kept);
  const loop_plan poor_table
      = first_plan (one_loop (flat (100, 400, 100), table (20, 200)));
  CHECK (!poor_table.has_tables && poor_table.outcome == fate::unrolled);
  const loop_plan neither
      = first_plan (one_loop (flat (100, 90, 80), table (500, 60)));
  CHECK (!neither.has_tables && neither.outcome == fate::kept);
}

TEST (a_table_can_make_an_inner_loop_worth_unrolling)
{
  function_facts facts = one_loop ({}, table (600, 5000));
  facts.loops[0].children = { 1 };
  loop_facts &inner = facts.loops.emplace_back ();
  inner.parent = 0;
  inner.heat.weight = 6;
  inner.flat = flat (300, 340, 300);
  inner.flat_under_tables = flat (70, 130, 90);
  const std::vector<loop_plan> plans = plan_nests (facts, rules);
  CHECK (plans[0].has_tables);
  CHECK_EQ (plans[1].outcome, fate::unrolled);
}

TEST (an_outer_loop_earns_only_what_its_inner_loop_does_not)
{
  function_facts facts = one_loop (flat (120, 1000, 190));
  facts.loops[0].children = { 1 };
  facts.loops[0].flat.inner = { { 1, 10, 4 } };
  facts.loops.emplace_back ().flat = flat (5, 100, 20);
  facts.loops[1].parent = 0;
  const std::vector<loop_plan> plans = plan_nests (facts, rules);
  CHECK_EQ (plans[0].outcome, fate::kept);
  CHECK_EQ (plans[0].marginal_cycles, 10);
  CHECK_EQ (plans[1].outcome, fate::unrolled);
}

TEST (an_array_is_freed_by_all_its_loops_or_none)
{
  function_facts facts = one_loop (flat (20, 40, 38));
  facts.loops[0].flat.arrays = { { 0, true, 10, 10 } };
  facts.loops.push_back (facts.loops[0]);
  facts.outermost = { 0, 1 };
  facts.arrays = { { "state", 10, { 0, 1 } } };
  CHECK (first_plan (facts).frees);
  facts.loops[1].asked.unroll = unroll_clause::disable;
  CHECK_EQ (first_plan (facts).outcome, fate::kept);
}

TEST (for_size_nothing_grows)
{
  const policy small{ defaults, {}, true };
  const auto outcome = [&] (double added) {
    return plan_nests (one_loop (flat (added, 1e4, 1)), small)[0].outcome;
  };
  CHECK_EQ (outcome (1), fate::kept);
  CHECK_EQ (outcome (-7), fate::unrolled);
}
