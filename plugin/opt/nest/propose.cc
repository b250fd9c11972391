#include "opt/nest/propose.h"
#include "gcc/loop-notes.h"
#include "loop/hazards.h"
#include "loop/math-calls.h"
#include "loop/type-puns.h"
#include "machine/library-calls.h"
#include "opt/full-unroll/local-arrays.h"
#include "opt/full-unroll/propose.h"
#include "opt/hardware-loop/propose.h"
#include "opt/helium/helium.h"
#include "opt/partial-unroll/propose.h"

namespace loopcost
{
namespace
{

/* The table clause that applies in LOOP: the nearest one around it.  */
switch_clause
table_clause (class loop *loop)
{
  for (; loop_outer (loop); loop = loop_outer (loop))
    if (notes_on (loop).asked.table != switch_clause::none)
      return notes_on (loop).asked.table;
  return switch_clause::none;
}

unsigned
depth_below (const class loop *loop)
{
  unsigned deepest = 0;
  for (const class loop *inner = loop->inner; inner; inner = inner->next)
    deepest = std::max (deepest, 1 + depth_below (inner));
  return deepest;
}

bool
only_fills (const class loop *loop)
{
  const std::vector<gimple *> body = statements_of (loop);
  return flag_tree_loop_distribute_patterns && only_copies_or_fills (loop)
         && std::none_of (body.begin (), body.end (), gimple_assign_load_p);
}

class gatherer
{
public:
  gatherer (const policy &rules, const unit_tables &unit)
      : m_rules (rules), m_unit (unit), m_forest (cfun), m_locals (cfun),
        m_floats (cfun), m_machine (m_forest, m_locals, m_floats),
        m_costs (rules.target), m_puns (cfun)
  {
    m_costs.has_free_back_edge = back_edge_will_be_free;
  }

  nest_analysis run ();

private:
  size_t number (class loop *loop);
  void add_arrays ();
  void add_nest (class loop *nest, size_t end);
  void add_tables (const known_values &known, size_t first, size_t end);
  void check_forced_tables (size_t first, size_t end);
  void add_unrollings (size_t index, const unroll_estimator &estimates,
                       const statement_set &gone,
                       const statement_set &looked_up);

  const policy &m_rules;
  const unit_tables &m_unit;
  const loop_forest m_forest;
  const local_constants m_locals;
  const float_dependence m_floats;
  evaluator m_machine;
  cost_model m_costs;
  const type_puns m_puns;
  numbering m_numbers;
  std::deque<table_image> m_siblings;
  nest_analysis m_result;
};

nest_analysis
gatherer::run ()
{
  std::vector<size_t> &outermost = m_result.facts.outermost;
  for (class loop *nest : m_forest.children (current_loops->tree_root))
    outermost.push_back (number (nest));
  if (m_rules.options.unroll)
    add_arrays ();
  for (size_t i = 0; i < outermost.size (); i++)
    add_nest (m_result.details[outermost[i]].loop,
              i + 1 < outermost.size () ? outermost[i + 1]
                                        : m_result.details.size ());
  return std::move (m_result);
}

size_t
gatherer::number (class loop *loop)
{
  const size_t index = m_numbers.loops[loop->num] = m_result.details.size ();
  m_result.details.push_back (
      { loop, m_forest.limit (loop), nullptr, {}, {} });
  loop_facts &facts = m_result.facts.loops.emplace_back ();
  facts.summary = m_costs.summary_of (loop);
  facts.asked = notes_on (loop).asked;
  facts.hazard = m_puns.hazard_in (loop);
  for (class loop *child : m_forest.children (loop))
    {
      const size_t inner = number (child);
      m_result.facts.loops[index].children.push_back (inner);
      m_result.facts.loops[inner].parent = index;
    }
  return index;
}

void
gatherer::add_arrays ()
{
  for (const local_array &array : find_local_arrays (cfun))
    {
      m_numbers.arrays[array.object] = m_result.facts.arrays.size ();
      array_facts &facts = m_result.facts.arrays.emplace_back ();
      facts.name = DECL_NAME (array.object)
                       ? IDENTIFIER_POINTER (DECL_NAME (array.object))
                       : "a temporary";
      tree element = strip_array_types (TREE_TYPE (array.object));
      facts.words = int_size_in_bytes (TREE_TYPE (array.object))
                    / std::min<HOST_WIDE_INT> (int_size_in_bytes (element),
                                               UNITS_PER_WORD);
      for (class loop *loop : array.indexing_loops)
        facts.indexing_loops.push_back (m_numbers.loops.at (loop->num));
    }
}

/* The loops of NEST are numbered up to END.  */
void
gatherer::add_nest (class loop *nest, size_t end)
{
  const size_t first = m_numbers.loops.at (nest->num);
  if (m_forest.is_orderly (nest)
      && depth_below (nest) < known_values::max_depth)
    {
      const known_values known (m_forest, m_locals, m_floats, nest);
      for (size_t index = first; index < end; index++)
        m_result.details[index].counted_exit
            = known.counted_exit (m_result.details[index].loop);
      for (const known_values::node &node : known.nodes ())
        if (node.stmt && node.known && is_rounded_by_library (node.stmt))
          m_result.details[m_numbers.loops.at (node.loop->num)]
              .known_calls.emplace_back (node.stmt, node.depends_on);
      if (m_rules.options.table)
        add_tables (known, first, end);
      if (m_rules.options.unroll)
        add_unrollings (
            first, { m_forest, known, m_machine, m_costs, m_rules, m_numbers },
            {}, {});
    }
  else
    for (size_t index = first; index < end; index++)
      {
        loop_facts &facts = m_result.facts.loops[index];
        facts.full.obstacle = unroll_obstacle::cannot_copy;
        facts.full.why = m_forest.is_orderly (nest)
                             ? "its nest is too deep to analyse"
                             : "its nest has jumps that cannot be followed";
        if (facts.asked.unroll == unroll_clause::full)
          facts.full_as_asked = facts.full;
      }
  check_forced_tables (first, end);
}

void
gatherer::add_tables (const known_values &known, size_t first, size_t end)
{
  table_settings settings{ {}, m_rules, m_unit.exists, m_siblings };
  const auto loops = m_result.facts.loops.begin ();
  settings.insist
      = m_rules.options.stress
        || std::any_of (loops + first, loops + end,
                        [] (const loop_facts &loop) {
                          return loop.asked.table == switch_clause::force;
                        });
  /* Where no loop is worth bytes, only a tiny table or a constant is of use.
   */
  if (!settings.insist
      && (m_rules.for_size
          || std::none_of (loops + first, loops + end,
                           [] (const loop_facts &loop) {
                             return loop.summary.frequency () > 0;
                           })))
    settings.steps /= 100;
  settings.limits.max_entries
      = std::min (m_rules.table_max_bytes (), m_unit.room);
  settings.limits.min_cost = [&] (class loop *loop) -> std::optional<double> {
    const switch_clause clause = table_clause (loop);
    if (clause == switch_clause::disable)
      return std::nullopt;
    return clause == switch_clause::force || m_rules.options.stress
               ? 1
               : m_rules.options.table_min_cost;
  };

  for (auto &[home, group] :
       find_tables (m_forest, known, m_machine, m_costs, settings))
    {
      const size_t index = m_numbers.loops.at (home);
      table_facts &facts = m_result.facts.loops[index].tables = group.facts;
      for (const table_lookup &lookup : group.lookups)
        facts.forced
            |= table_clause (known.nodes ()[lookup.candidate.source].loop)
               == switch_clause::force;

      for (class loop *dead : group.dead_loops)
        m_result.facts.loops[m_numbers.loops.at (dead->num)].dies_under_tables
            = dead->num != home;
      m_result.details[index].tables = std::move (group);
    }
}

/* If table(force) has found nothing in a nest, one loop has to say why.  */
void
gatherer::check_forced_tables (size_t first, size_t end)
{
  loop_facts *most_telling = nullptr;
  bool asked = false;
  for (size_t index = first; index < end; index++)
    {
      loop_facts &facts = m_result.facts.loops[index];
      if (facts.tables.forced)
        return;
      const bool asks = facts.asked.table == switch_clause::force;
      const table_obstacle obstacle = facts.tables.obstacle;
      if (obstacle != table_obstacle::none
          && (most_telling
                  ? obstacle > most_telling->tables.obstacle
                  : asks || obstacle > table_obstacle::nothing_to_tabulate))
        most_telling = &facts;
      asked |= asks;
    }
  if (asked && most_telling)
    most_telling->tables.forced = true;
}

/* GONE and LOOKED_UP are what the tables of the loops around INDEX change.  */
void
gatherer::add_unrollings (size_t index, const unroll_estimator &estimates,
                          const statement_set &gone,
                          const statement_set &looked_up)
{
  class loop *loop = m_result.details[index].loop;
  loop_facts &facts = m_result.facts.loops[index];
  facts.calls_dominate = m_costs.calls_dominate (loop);
  facts.only_fills = only_fills (loop);
  facts.full = estimates.whole_nest (loop);
  /* GCC would fold the copies of these if it peeled an outer loop.  */
  for (const auto &[call, depends_on] : m_result.details[index].known_calls)
    facts.full.folds_library_results
        |= (depends_on & up_to (loop_outer (loop))) && !trusts_folded_math ();
  facts.full_as_asked = estimates.as_asked (loop);
  if (!loop->inner && facts.summary.trips.is_exact && !facts.full.vectorizes)
    facts.later
        = forecast_count (analyze_rolled_loop (loop, m_costs).facts, m_rules);
  if (const std::optional<gain> vectors
      = facts.summary.trips.is_exact && !facts.full.vectorizes
            ? forecast_helium (loop, m_costs, m_rules)
            : std::nullopt)
    facts.later = { action::helium, *vectors };
  if (!gone.empty () && !facts.dies_under_tables)
    {
      facts.full_under_tables = estimates.whole_nest (loop, gone, looked_up);
      facts.calls_dominate = m_costs.calls_dominate (loop, gone);
    }

  const table_group &tables = m_result.details[index].tables;
  statement_set more_gone, more_looked_up;
  if (!tables.lookups.empty ())
    {
      more_gone = gone;
      more_gone.insert (tables.dead_statements.begin (),
                        tables.dead_statements.end ());
      more_looked_up = looked_up;
      for (const table_lookup &lookup : tables.lookups)
        more_looked_up.insert (SSA_NAME_DEF_STMT (lookup.candidate.name));
    }
  for (const size_t child : facts.children)
    add_unrollings (child, estimates,
                    tables.lookups.empty () ? gone : more_gone,
                    tables.lookups.empty () ? looked_up : more_looked_up);
}

} // namespace

nest_analysis
analyze_nests (const policy &rules, const unit_tables &unit)
{
  return gatherer (rules, unit).run ();
}

} // namespace loopcost
