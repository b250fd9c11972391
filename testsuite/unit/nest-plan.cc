#include "choose/nest-plan.h"
#include "choose/nest-rules.h"
#include "unit.h"

using namespace loopcost;
using fate = loop_plan::fate;

namespace
{

/* A byte costs 0.2 cycles, and 100 instructions together cost 84.4.  */
const option_values defaults;
const policy rules{ defaults, core ("rv64"), false, 0.2 };

std::vector<loop_plan>
plan_nests (const function_facts &facts, const policy &under)
{
  return nest_planner (facts, under).plans ();
}

cause
why_not_unrolled (const loop_plan &plan)
{
  return plan.not_unrolled ? plan.not_unrolled->reason : cause::profitable;
}

unrolled_nest
full (double added_size, double rolled_cycles, double cycles)
{
  unrolled_nest made;
  made.obstacle = unroll_obstacle::none;
  made.trips = 100;
  made.rolled_size = 10;
  made.size = 10 + added_size;
  made.rolled_cycles = rolled_cycles;
  made.cycles = cycles;
  made.folded_cycles = rolled_cycles - cycles;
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
one_loop (const unrolled_nest &unrolled, const table_facts &tables = {})
{
  function_facts facts;
  facts.outermost = { 0 };
  facts.loops.resize (1);
  facts.loops[0].full = unrolled;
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
  CHECK_EQ (first_plan (one_loop (full (100, 200, 111))).outcome,
            fate::unrolled);
  function_facts facts = one_loop (full (100, 200, 112));
  CHECK_EQ (why_not_unrolled (first_plan (facts)), cause::unprofitable);
  facts.loops[0].summary.calls = 2;
  CHECK_EQ (first_plan (facts).outcome, fate::unrolled);
}

TEST (set_up_code_gets_no_bytes)
{
  function_facts facts = one_loop (full (100, 2000, 100));
  facts.loops[0].summary.kind = loop_summary::level::run_once;
  CHECK_EQ (why_not_unrolled (first_plan (facts)), cause::run_once);
}

TEST (a_later_pass_competes_too)
{
  function_facts facts = one_loop (full (100, 400, 250));
  CHECK_EQ (first_plan (facts).outcome, fate::unrolled);
  facts.loops[0].later = { action::partial_unroll, { 120, 40, 400 }, 4 };
  CHECK_EQ (first_plan (facts).outcome, fate::kept);
}

TEST (the_next_best_follows_a_refusal)
{
  const function_facts facts
      = one_loop (full (100, 400, 100), table (20, 200));
  nest_planner planner (facts, rules);
  CHECK_EQ (planner.plans ()[0].outcome, fate::unrolled);
  planner.reconsider (0, action::full_unroll, { cause::max_stack_growth, "" });
  CHECK (planner.plans ()[0].has_tables);
  CHECK_EQ (why_not_unrolled (planner.plans ()[0]), cause::max_stack_growth);
}

TEST (large_savings_raise_the_threshold)
{
  CHECK_EQ (boosted_threshold (full (0, 100, 100), rules), 150);
  CHECK_EQ (boosted_threshold (full (0, 100, 90), rules), 675);
  CHECK_EQ (boosted_threshold (full (0, 900, 100), rules), 1200);
  CHECK_EQ (why_not_unrolled (first_plan (one_loop (full (1191, 2e4, 1e4)))),
            cause::too_large);
}

TEST (the_better_of_table_and_unroll_wins)
{
  const loop_plan cheap_table
      = first_plan (one_loop (full (100, 400, 100), table (20, 250)));
  CHECK (cheap_table.has_tables && cheap_table.outcome == fate::kept);
  const loop_plan poor_table
      = first_plan (one_loop (full (100, 400, 100), table (20, 200)));
  CHECK (!poor_table.has_tables && poor_table.outcome == fate::unrolled);
  const loop_plan neither
      = first_plan (one_loop (full (100, 90, 80), table (500, 60)));
  CHECK (!neither.has_tables && neither.outcome == fate::kept);
}

TEST (a_table_can_make_an_inner_loop_worth_unrolling)
{
  function_facts facts = one_loop ({}, table (600, 5000));
  facts.loops[0].children = { 1 };
  loop_facts &inner = facts.loops.emplace_back ();
  inner.parent = 0;
  inner.summary.entries = 6;
  inner.full = full (300, 340, 300);
  inner.full_under_tables = full (70, 130, 90);
  const std::vector<loop_plan> plans = plan_nests (facts, rules);
  CHECK (plans[0].has_tables);
  CHECK_EQ (plans[1].outcome, fate::unrolled);
}

TEST (an_outer_loop_earns_only_what_its_inner_loop_does_not)
{
  function_facts facts = one_loop (full (120, 1000, 190));
  facts.loops[0].children = { 1 };
  facts.loops[0].full.inner = { { 1, 10, 4 } };
  facts.loops.emplace_back ().full = full (5, 100, 20);
  facts.loops[1].parent = 0;
  const std::vector<loop_plan> plans = plan_nests (facts, rules);
  CHECK_EQ (plans[0].outcome, fate::kept);
  CHECK_EQ (plans[1].outcome, fate::unrolled);
}

TEST (an_array_is_freed_by_all_its_loops_or_none)
{
  function_facts facts = one_loop (full (20, 40, 38));
  facts.loops[0].full.arrays = { { 0, true, { 10, 14, 14 } } };
  facts.loops.push_back (facts.loops[0]);
  facts.outermost = { 0, 1 };
  facts.arrays = { { "state", 10, { 0, 1 } } };
  CHECK (first_plan (facts).frees);
  facts.loops[1].asked.unroll = unroll_clause::disable;
  CHECK_EQ (first_plan (facts).outcome, fate::kept);
}

TEST (for_size_nothing_grows)
{
  const policy small{ defaults, core (), true };
  const auto outcome = [&] (double added) {
    return plan_nests (one_loop (full (added, 1e4, 1)), small)[0].outcome;
  };
  CHECK_EQ (outcome (1), fate::kept);
  CHECK_EQ (outcome (-7), fate::unrolled);
}
