#include "choose/nest-plan.h"
#include "choose/chooser.h"
#include "choose/nest-rules.h"

#include <algorithm>
#include <utility>

namespace loopcost
{

using fate = loop_plan::fate;

void
nest_planner::yield::add (const gain &more, double entries, double its_profit)
{
  gives.cycles += more.cycles * entries;
  gives.bytes += more.bytes;
  profit += its_profit;
}

nest_planner::nest_planner (const function_facts &facts, const policy &rules)
    : m_facts (facts), m_rules (rules), m_unroll_rules (rules),
      m_frequencies (frequencies_of (facts)), m_states (facts.loops.size ())
{
  m_unroll_rules.for_size &= !rules.options.unroll_threshold;
  choose_all ();
  for (size_t array = 0; array < m_facts.arrays.size (); array++)
    free_array (array);
  if (!m_facts.arrays.empty ())
    choose_all ();
}

void
nest_planner::reconsider (size_t index, action what, const refusal &why)
{
  loop_state &state = m_states[index];
  (what == action::table ? state.refused_tables : state.refused_unroll) = why;
  state.choices = { choose (index, false), choose (index, true) };
  forget (index);
  settle (index, state.table_leader);
}

void
nest_planner::choose_all ()
{
  for (size_t index = m_states.size (); index-- > 0;)
    m_states[index].choices = { choose (index, false), choose (index, true) };
  m_plans.assign (m_states.size (), {});
  for (const size_t index : m_facts.outermost)
    settle (index, std::nullopt);
}

nest_planner::choice
nest_planner::choose (size_t index, bool under_tables) const
{
  const loop_facts &loop = m_facts.loops[index];
  choice best;
  best.plan.frequency = m_frequencies[index];
  best.plan.full = under_tables && loop.full_under_tables
                       ? &*loop.full_under_tables
                       : &loop.full;
  if (under_tables && loop.dies_under_tables)
    {
      best.plan.outcome = fate::tabulated_with_leader;
      return best;
    }
  if (loop.later)
    best.plan.weighed.push_back (*loop.later);
  best.total = if_it_stays (index, *best.plan.full, under_tables);
  if (m_rules.options.table)
    weigh_tables (index, best);
  if (m_rules.options.unroll)
    weigh_unrolling (index, under_tables, best);
  return best;
}

/* What FULL would displace: the work of later passes on the loop, and the
   plans of the inner loops that it absorbs.  The others gain the same whatever
   happens to the loop around them.  */
nest_planner::yield
nest_planner::if_it_stays (size_t index, const unrolled_nest &full,
                           bool under_tables) const
{
  const loop_facts &loop = m_facts.loops[index];
  yield sum;
  if (loop.later)
    sum.add (
        loop.later->gives, 1,
        std::max (profit_of (loop.later->gives, m_frequencies[index], m_rules),
                  0.0));
  const auto add_child = [&] (size_t child, double entries) {
    const yield &part = m_states[child].choices[under_tables].total;
    sum.add (part.gives, entries, part.profit);
  };
  if (full.obstacle != unroll_obstacle::none)
    for (const size_t child : loop.children)
      add_child (child, 0);
  for (const unrolled_nest::inner_loop &inner : full.inner)
    if (m_facts.loops[inner.loop].parent == index)
      add_child (inner.loop, inner.entries);
  return sum;
}

void
nest_planner::weigh_tables (size_t index, choice &best) const
{
  const loop_facts &loop = m_facts.loops[index];
  loop_plan &plan = best.plan;
  plan.no_tables = m_states[index].refused_tables;
  if (!plan.no_tables)
    plan.no_tables = forbid_tables (loop, m_rules);
  if (plan.no_tables)
    return;

  const gain gives = gain_of (loop.tables, m_rules);
  const double profit = profit_of (gives, plan.frequency, m_rules);
  plan.weighed.push_back ({ action::table, gives, 0, profit });
  yield with;
  if (!loop.tables.removes_loop)
    with = if_it_stays (index, *plan.full, true);
  with.add (gives, 1, profit);
  plan.has_tables = with.profit > best.total.profit || loop.tables.forced
                    || m_rules.options.stress;
  if (plan.has_tables)
    best.total = with;
  else if (profit > 0)
    plan.no_tables = { cause::unprofitable,
                       "unrolling the loops inside does better than a table "
                       "that "
                           + describe_gain (gives) };
  else
    plan.no_tables = explain_loss (gives, loop.summary, m_rules);
}

void
nest_planner::weigh_unrolling (size_t index, bool under_tables,
                               choice &best) const
{
  const loop_facts &loop = m_facts.loops[index];
  loop_plan &plan = best.plan;
  if ((plan.not_unrolled = m_states[index].refused_unroll))
    return;
  plan.not_unrolled = forbid_unasked_unroll (loop, *plan.full, m_rules);
  if (!plan.not_unrolled)
    {
      const gain gives = gain_of (*plan.full, m_rules);
      best.unrolling_profit
          = profit_of (gives, plan.frequency, m_unroll_rules);
      plan.weighed.push_back (
          { action::full_unroll, gives, 0, *best.unrolling_profit });
    }
  if (obey (index, m_rules.request_for (loop.asked), best)
      || plan.not_unrolled)
    return;

  plan.is_forced
      = m_rules.options.stress || m_rules.for_size != m_unroll_rules.for_size;
  if (plan.has_tables && (loop.tables.forced || m_rules.options.stress))
    plan.not_unrolled = { cause::table, "it has a table instead" };
  else if (m_states[index].frees && !under_tables)
    plan.frees = m_states[index].frees;
  else if (!m_rules.options.stress)
    plan.not_unrolled = loses (index, best);
  if (!plan.not_unrolled)
    unroll (best);
}

/* Returns whether REQUEST has settled the matter.  */
bool
nest_planner::obey (size_t index, const unroll_request &request,
                    choice &best) const
{
  const loop_facts &loop = m_facts.loops[index];
  loop_plan &plan = best.plan;
  if (request.kind == unroll_clause::none
      || (request.kind == unroll_clause::enable && !loop.full_as_asked))
    return false;

  /* Take the inner loops along only where that pays by itself.  */
  const bool whole_nest = !plan.not_unrolled && !loses (index, best);
  best.unrolling_profit.reset ();
  if (request.kind == unroll_clause::disable)
    plan.not_unrolled = { cause::disabled, request.by_directive
                                               ? "a directive forbids it"
                                               : "unroll-count=1 forbids it" };
  else if (!loop.full_as_asked)
    plan.not_unrolled = { cause::count_asked,
                          format ("%u copies are asked for", request.count) };
  else
    {
      if (!whole_nest)
        plan.full = &*loop.full_as_asked;
      plan.is_forced = true;
      plan.not_unrolled = forbid_asked_unroll (*plan.full, request, m_rules);
    }
  if (!plan.not_unrolled)
    unroll (best);
  return true;
}

/* Why unrolling is not the best for the loop at INDEX, if it is not.  */
std::optional<refusal>
nest_planner::loses (size_t index, const choice &best) const
{
  const double profit = best.unrolling_profit.value_or (0);
  if (profit > best.total.profit)
    return std::nullopt;
  const loop_facts &loop = m_facts.loops[index];
  const gain gives = gain_of (*best.plan.full, m_rules);
  const std::string beyond
      = describe_gain ({ gives.cycles - best.total.gives.cycles,
                         gives.bytes - best.total.gives.bytes });
  if (best.plan.has_tables)
    return refusal{
      cause::table, "its table does better; beyond that, unrolling " + beyond
    };
  if (best.plan.full->vectorizes)
    return refusal{ cause::vectorizes,
                    "it is expected to vectorise, and unrolling at best "
                        + beyond };
  if (profit <= 0)
    return explain_loss (gives, loop.summary, m_unroll_rules);
  return refusal{ cause::unprofitable,
                  format ("not worth it: beyond unrolling %s, it %s",
                          loop.children.empty () ? "in part"
                                                 : "the loops inside",
                          beyond.c_str ()) };
}

void
nest_planner::unroll (choice &best) const
{
  loop_plan &plan = best.plan;
  plan.outcome = fate::unrolled;
  if (std::exchange (plan.has_tables, false))
    plan.no_tables = { cause::unrolled, "the loop is unrolled instead" };
  const gain gives = gain_of (*plan.full, m_rules);
  best.total = { gives, profit_of (gives, plan.frequency, m_unroll_rules) };
}

/* An array leaves memory only if every loop that indexes it is unrolled, so
   loops that do not pay one by one may pay together.  */
void
nest_planner::free_array (size_t array)
{
  const array_facts &object = m_facts.arrays[array];
  std::vector<size_t> needed;
  for (const size_t index : object.indexing_loops)
    if (const std::optional<size_t> loop = loop_to_free (array, index))
      needed.push_back (*loop);
    else
      return;
  std::sort (needed.begin (), needed.end ());
  needed.erase (std::unique (needed.begin (), needed.end ()), needed.end ());

  double profit = 0;
  bool saves_traffic = false;
  for (const size_t index : needed)
    {
      const choice &now = m_states[index].choices[0];
      const unrolled_nest &full = m_facts.loops[index].full;
      const gain freed
          = freeing (object, *traffic_to (array, full), full, m_rules);
      profit += profit_of (freed, m_frequencies[index], m_rules);
      saves_traffic |= freed.cycles * m_frequencies[index] > 0;
      if (m_plans[index].outcome == fate::kept && !m_states[index].frees)
        profit += now.unrolling_profit.value_or (0) - now.total.profit;
    }
  if (saves_traffic && profit > 0 && !m_rules.for_size)
    for (const size_t index : needed)
      if (m_plans[index].outcome == fate::kept)
        m_states[index].frees = &object;
}

/* The innermost loop around INDEX whose unrolling makes its indices into ARRAY
   constant.  */
std::optional<size_t>
nest_planner::loop_to_free (size_t array, size_t index) const
{
  const loop_facts &loop = m_facts.loops[index];
  const array_traffic *traffic = traffic_to (array, loop.full);
  const bool allowed = m_states[index].choices[0].unrolling_profit
                       || m_plans[index].outcome != fate::kept;
  if (traffic && traffic->all_indices_constant && !loop.full.bounded
      && allowed)
    return index;
  return loop.parent ? loop_to_free (array, *loop.parent) : std::nullopt;
}

void
nest_planner::forget (size_t index)
{
  m_plans[index] = {};
  for (const size_t child : m_facts.loops[index].children)
    forget (child);
}

/* Hands the choices down from the outermost loops.  */
void
nest_planner::settle (size_t index, std::optional<size_t> table_leader)
{
  loop_plan &plan = m_plans[index];
  m_states[index].table_leader = table_leader;
  if (plan.outcome == fate::kept)
    plan = m_states[index].choices[table_leader.has_value ()].plan;
  if (plan.outcome == fate::tabulated_with_leader)
    plan.leader = table_leader.value_or (0);
  if (plan.outcome == fate::unrolled)
    for (const unrolled_nest::inner_loop &inner : plan.full->inner)
      {
        m_plans[inner.loop].outcome = fate::unrolled_with_leader;
        m_plans[inner.loop].leader = index;
      }
  for (const size_t child : m_facts.loops[index].children)
    settle (child, plan.has_tables ? index : table_leader);
}

} // namespace loopcost
