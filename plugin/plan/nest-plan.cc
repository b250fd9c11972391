#include "plan/nest-plan.h"
#include "plan/nest-rules.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <utility>

namespace loopcost
{
namespace
{

/* What the plans for a loop and all those inside it give together.  */
struct yield
{
  double profit = 0;
  double cycles = 0;
  double bytes = 0;
};

struct choice
{
  loop_plan plan;
  yield total;
  /* The profit of unrolling it, if that is allowed.  */
  std::optional<double> unrolling_profit;
};

class planner
{
public:
  planner (const function_facts &facts, const policy &rules)
      : m_facts (facts), m_rules (rules), m_weights (weigh_loops (facts)),
        m_freed (facts.loops.size ()), m_choices (facts.loops.size ())
  {
  }

  std::vector<loop_plan> run ();

private:
  void choose_all ();
  choice choose (size_t index, bool under_tables) const;
  yield of_children (size_t index, const flattening &flat,
                     bool under_tables) const;
  void weigh_tables (size_t index, choice &best) const;

  void weigh_unrolling (size_t index, bool under_tables, choice &best) const;
  bool obey (size_t index, const unroll_request &request, choice &best) const;
  std::optional<refusal> not_worth_it (size_t index, const loop_plan &plan,
                                       double extra_profit) const;
  void unroll (choice &best, const flattening &flat) const;

  void free_array (size_t array);
  std::optional<size_t> loop_to_free (size_t array, size_t index) const;
  void settle (size_t index, bool under_tables, size_t table_leader);

  const function_facts &m_facts;
  const policy &m_rules;
  const std::vector<double> m_weights;
  std::vector<const array_facts *> m_freed;
  /* Without and with the tables of the loops around each.  */
  std::vector<std::array<choice, 2>> m_choices;

  std::vector<loop_plan> m_plans;
};

std::vector<loop_plan>
planner::run ()
{
  choose_all ();
  for (size_t array = 0; array < m_facts.arrays.size (); array++)
    free_array (array);
  if (!m_facts.arrays.empty ())
    choose_all ();
  return std::move (m_plans);
}

void
planner::choose_all ()
{
  for (size_t index = m_choices.size (); index-- > 0;)
    m_choices[index] = { choose (index, false), choose (index, true) };
  m_plans.assign (m_choices.size (), {});
  for (const size_t index : m_facts.outermost)
    settle (index, false, 0);
}

choice
planner::choose (size_t index, bool under_tables) const
{
  const loop_facts &loop = m_facts.loops[index];
  choice best;
  best.plan.weight = m_weights[index];
  best.plan.flat = under_tables && loop.flat_under_tables
                       ? &*loop.flat_under_tables
                       : &loop.flat;
  if (under_tables && loop.dies_under_tables)
    {
      best.plan.outcome = loop_plan::fate::tabulated_with_leader;
      return best;
    }
  best.total = of_children (index, *best.plan.flat, under_tables);
  if (m_rules.options.table)
    weigh_tables (index, best);
  if (m_rules.options.unroll)
    weigh_unrolling (index, under_tables, best);
  return best;
}

/* The yield of the inner loops that FLAT would absorb.  The others gain the
   same whatever happens to the loop around them.  */
yield
planner::of_children (size_t index, const flattening &flat,
                      bool under_tables) const
{
  yield sum;
  const auto add = [&] (size_t child, double entries) {
    const yield &part = m_choices[child][under_tables].total;
    sum = { sum.profit + part.profit, sum.cycles + part.cycles * entries,
            sum.bytes + part.bytes };
  };
  if (flat.obstacle != unroll_obstacle::none)
    for (const size_t child : m_facts.loops[index].children)
      add (child, 0);
  for (const flattening::inner_loop &inner : flat.inner)
    if (m_facts.loops[inner.loop].parent == index)
      add (inner.loop, inner.entries);
  return sum;
}

void
planner::weigh_tables (size_t index, choice &best) const
{
  const table_facts &tables = m_facts.loops[index].tables;
  best.plan.no_tables = forbid_tables (m_facts.loops[index], m_rules);
  if (best.plan.no_tables)
    return;

  const double cycles = cycles_saved (tables);
  const int64_t bytes = bytes_added (tables, m_rules);
  yield with = of_children (index, *best.plan.flat, true);
  with.profit += m_rules.profit (cycles, m_weights[index],
                                 double (m_rules.bytes_for (tables.code_size)),
                                 double (table_bytes (tables)));
  with.cycles += cycles;
  with.bytes += double (bytes);
  const bool pays
      = with.profit > best.total.profit
        && tables.computing_cycles > 2 * tables.lookup_cycles
        && (bytes <= 0
            || cycles >= m_rules.target.min_gain * tables.loop_cycles);
  if (pays || tables.forced || m_rules.options.stress)
    {
      best.plan.has_tables = true;
      best.total = with;
    }
  else
    best.plan.no_tables
        = { "unprofitable",
            best.total.cycles > 0
                ? "unrolling the loops inside does better than a table that "
                      + bargain (cycles, bytes)
                : format ("not worth it: of %.0f cycles a table %s",
                          tables.loop_cycles,
                          bargain (cycles, bytes).c_str ()) };
}

void
planner::weigh_unrolling (size_t index, bool under_tables, choice &best) const
{
  const loop_facts &loop = m_facts.loops[index];
  loop_plan &plan = best.plan;
  const flattening &flat = *plan.flat;
  const unroll_request request = m_rules.request_for (loop.asked);
  plan.not_unrolled = forbid_unasked_unroll (loop, flat, m_rules);
  if (flat.obstacle == unroll_obstacle::none)
    {
      plan.marginal_cycles = cycles_saved (flat) - best.total.cycles;
      plan.marginal_bytes
          = double (bytes_added (flat, m_rules)) - best.total.bytes;
    }
  if (obey (index, request, best) || plan.not_unrolled)
    return;

  const double profit = m_rules.profit (
      cycles_saved (flat),
      plan.weight * (plan.has_tables ? 1 : eagerness (flat, m_rules)),
      double (bytes_added (flat, m_rules)));
  best.unrolling_profit = profit;
  if (plan.has_tables && (loop.tables.forced || m_rules.options.stress))
    plan.not_unrolled = { "table", "it has a table instead" };
  else if (m_freed[index] && !under_tables)
    plan.frees = m_freed[index];
  else if (!m_rules.options.stress)
    plan.not_unrolled = not_worth_it (index, plan, profit - best.total.profit);
  if (!plan.not_unrolled)
    unroll (best, flat);
}

/* Returns whether REQUEST has settled the matter.  */
bool
planner::obey (size_t index, const unroll_request &request, choice &best) const
{
  const loop_facts &loop = m_facts.loops[index];
  loop_plan &plan = best.plan;
  if (request.kind == unroll_clause::none)
    return false;
  if (request.kind == unroll_clause::disable)
    {
      plan.not_unrolled
          = { "disabled", request.by_directive ? "a directive forbids it"
                                               : "unroll-count=1 forbids it" };
      return true;
    }
  if (!loop.flat_as_asked)
    {
      if (request.kind == unroll_clause::enable)
        return false;
      plan.not_unrolled = { "count-asked", format ("%u copies are asked for",
                                                   request.count) };
      return true;
    }

  /* Take the inner loops along only where that pays by itself.  */
  const bool whole_nest
      = !plan.not_unrolled
        && !not_worth_it (index, plan,
                          m_rules.profit (plan.marginal_cycles, plan.weight,
                                          plan.marginal_bytes));
  if (!whole_nest)
    plan.flat = &*loop.flat_as_asked;
  plan.not_unrolled = forbid_asked_unroll (*plan.flat, request, m_rules);
  if (!plan.not_unrolled)
    unroll (best, *plan.flat);
  return true;
}

std::optional<refusal>
planner::not_worth_it (size_t index, const loop_plan &plan,
                       double extra_profit) const
{
  const flattening &flat = *plan.flat;
  if (flat.only_fills && flat.size > flat.rolled_size)
    return refusal{
      "only-fills", "it only stores constants, which GCC does in fewer bytes"
    };
  const double time_left = flat.cycles + plan.marginal_cycles;
  const bool noticeable
      = plan.marginal_bytes <= 0
        || plan.marginal_cycles >= m_rules.target.min_gain * time_left;
  /* Vectors often gain several times what is forecast.  */
  const bool beats_vectors
      = !flat.vectorizes || 3 * flat.cycles <= flat.rolled_cycles;
  /* A table has taken most of the gain that the loop has to give.  */
  constexpr double eagerness_after_table = 0.7;
  const double saved
      = (plan.has_tables ? eagerness_after_table : eagerness (flat, m_rules))
        * plan.marginal_cycles / std::max (time_left, 1.0);
  if (extra_profit > 0 && noticeable && beats_vectors
      && plan.marginal_cycles >= 0)
    return m_rules.out_of_proportion (saved, plan.marginal_bytes,
                                      m_facts.loops[index].heat);

  const std::string terms = bargain (std::max (plan.marginal_cycles, 0.0),
                                     std::lround (plan.marginal_bytes));
  if (plan.has_tables)
    return refusal{ "table",
                    "its table does better; beyond that, unrolling " + terms };
  if (flat.vectorizes)
    return refusal{ "vectorizes",
                    "it is expected to vectorise, and unrolling at best "
                        + terms };
  return refusal{ "unprofitable", format ("not worth it: of %.0f cycles it %s",
                                          time_left, terms.c_str ()) };
}

void
planner::unroll (choice &best, const flattening &flat) const
{
  loop_plan &plan = best.plan;
  plan.outcome = loop_plan::fate::unrolled;
  if (std::exchange (plan.has_tables, false))
    plan.no_tables = { "unrolled", "the loop is unrolled instead" };
  const auto bytes = double (bytes_added (flat, m_rules));
  best.total = { m_rules.profit (cycles_saved (flat), plan.weight, bytes),
                 cycles_saved (flat), bytes };
}

/* An array leaves memory only if every loop that indexes it is unrolled, so
   loops that do not pay one by one may pay together.  */
void
planner::free_array (size_t array)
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
  double spare_bytes = 0;
  bool saves_traffic = false;
  for (const size_t index : needed)
    {
      const choice &now = m_choices[index][0];
      const loop_facts &loop = m_facts.loops[index];
      const saving freed = freeing (object, *traffic_to (array, loop.flat),
                                    loop.flat.vectorizes, m_rules);
      profit += m_rules.profit (freed.cycles, m_weights[index], -freed.bytes);
      saves_traffic |= freed.cycles > 0;
      saving all = freed;
      if (m_plans[index].outcome == loop_plan::fate::kept && !m_freed[index])
        {
          profit += *now.unrolling_profit - now.total.profit;
          all.cycles += now.plan.marginal_cycles;
          all.bytes -= now.plan.marginal_bytes;
        }
      spare_bytes += m_rules.spare_bytes (
          all.cycles / std::max (loop.flat.rolled_cycles, 1.0), -all.bytes,
          loop.heat);
    }
  if (saves_traffic && profit > 0 && spare_bytes > 0 && !m_rules.for_size)
    for (const size_t index : needed)
      if (m_plans[index].outcome == loop_plan::fate::kept)
        m_freed[index] = &object;
}

/* The innermost loop around INDEX whose unrolling makes its indices into ARRAY
   constant.  */
std::optional<size_t>
planner::loop_to_free (size_t array, size_t index) const
{
  const loop_facts &loop = m_facts.loops[index];
  const array_traffic *traffic = traffic_to (array, loop.flat);
  const bool allowed = m_choices[index][0].unrolling_profit
                       || m_plans[index].outcome != loop_plan::fate::kept;
  if (traffic && traffic->all_indices_constant && !loop.flat.bounded
      && allowed)
    return index;
  return loop.parent ? loop_to_free (array, *loop.parent) : std::nullopt;
}

/* Hands the choices down from the outermost loops.  */
void
planner::settle (size_t index, bool under_tables, size_t table_leader)
{
  loop_plan &plan = m_plans[index];
  if (plan.outcome == loop_plan::fate::kept)
    plan = m_choices[index][under_tables].plan;
  if (plan.outcome == loop_plan::fate::tabulated_with_leader)
    plan.leader = table_leader;
  if (plan.outcome == loop_plan::fate::unrolled)
    for (const flattening::inner_loop &inner : plan.flat->inner)
      {
        m_plans[inner.loop].outcome = loop_plan::fate::unrolled_with_leader;
        m_plans[inner.loop].leader = index;
      }
  for (const size_t child : m_facts.loops[index].children)
    settle (child, under_tables || plan.has_tables,
            plan.has_tables ? index : table_leader);
}

} // namespace

std::vector<loop_plan>
plan_nests (const function_facts &facts, const policy &rules)
{
  return planner (facts, rules).run ();
}

} // namespace loopcost
