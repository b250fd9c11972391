#include "opt/promote/propose.h"
#include "loop/addresses.h"
#include "loop/evaluator/memory.h"
#include "loop/overlap.h"
#include "machine/expansion.h"
#include "machine/library-calls.h"
#include "opt/promote/apply.h"

namespace loopcost
{
namespace
{

/* Each is compared with each cell.  */
constexpr size_t most_accesses = 200;

class promoter
{
public:
  promoter (class loop *loop, std::vector<gimple *> accesses,
            cost_model &costs)
      : m_loop (loop), m_accesses (std::move (accesses)), m_costs (costs),
        m_cells (find_cells (loop, m_accesses))
  {
  }

  proposals propose (const policy &rules);

private:
  cost traffic_of (const cell &place) const;
  bool steers_loop (const cell &place) const;
  void fit_registers ();
  std::optional<footprint> reach_of (gimple *access) const;
  std::optional<refusal> separate (const cell &place, gimple *other);
  bool separate_all ();
  gain estimate () const;

  class loop *m_loop;
  const std::vector<gimple *> m_accesses;
  cost_model &m_costs;
  std::vector<cell> m_cells;
  /* The cells that will find a register, and not a place on the stack.  */
  statement_set m_in_registers;
  overlap_test m_test;
  std::optional<refusal> m_obstacle;
};

cost
promoter::traffic_of (const cell &place) const
{
  cost traffic;
  for (gimple *access : place.accesses)
    {
      cost price = m_costs.in_loop (access);
      /* Out of order, the loop waits for a value to pass through memory.  */
      if (place.is_written && place.is_read
          && m_costs.target ().out_of_order ())
        price.cycles = price.latency / 2;
      traffic += price.repeated (m_costs.runs_of (gimple_bb (access), m_loop));
    }
  return traffic;
}

/* Whether a count or a stored address may rest on PLACE.  */
bool
promoter::steers_loop (const cell &place) const
{
  for (gimple *stmt : fixed_statements (m_loop, { place }))
    for (gimple *user : users_of (gimple_assign_lhs (stmt)))
      if (POINTER_TYPE_P (TREE_TYPE (gimple_assign_lhs (stmt)))
          || (is_a<gcond *> (user)
              && loop_exits_from_bb_p (loop_containing_stmt (user),
                                       gimple_bb (user))))
        return true;
  return false;
}

/* Drops the cells that would only move to the stack.  */
void
promoter::fit_registers ()
{
  std::stable_sort (m_cells.begin (), m_cells.end (),
                    [this] (const cell &a, const cell &b) {
                      return traffic_of (a).cycles > traffic_of (b).cycles;
                    });
  double live = cost_model::live_values (m_loop);
  std::vector<cell> kept;
  for (cell &place : m_cells)
    {
      const unsigned needed = general_registers_for (
          TREE_TYPE (memory_operand (place.first ())));
      const bool fits
          = needed == 0 || m_costs.target ().spilled (live += needed) == 0;
      if (fits)
        m_in_registers.insert (place.first ());
      if (fits || steers_loop (place))
        kept.push_back (std::move (place));
    }
  m_cells = std::move (kept);
}

std::optional<footprint>
promoter::reach_of (gimple *access) const
{
  for (const cell &place : m_cells)
    if (place.holds (access))
      return place.extent ();
  return footprint_of (access, m_loop);
}

/* Adds to the test what keeps the access OTHER off PLACE.  */
std::optional<refusal>
promoter::separate (const cell &place, gimple *other)
{
  if ((!place.is_written && !gimple_store_p (other)) || place.holds (other)
      || std::none_of (
          place.accesses.begin (), place.accesses.end (),
          [&] (gimple *own) { return may_ever_alias (own, other, m_loop); }))
    return std::nullopt;
  const int line = LOCATION_LINE (gimple_location (other));
  const std::optional<footprint> reach = reach_of (other);
  if (!reach)
    return refusal{
      cause::unknown_extent,
      format ("the access at line %d may overlap it, and no test can tell",
              line)
    };
  const footprint own = place.extent ();
  const std::optional<int64_t> above = distance_between (own.high, reach->low);
  const std::optional<int64_t> below = distance_between (reach->high, own.low);
  if (above > 0 || below > 0)
    m_test.require (reach->is_sound);
  else if (above || below)
    return refusal{ cause::dependence,
                    format ("the access at line %d reaches it too", line) };
  else
    m_test.add (own, *reach);
  return std::nullopt;
}

/* Drops the cells that no test can free.  Returns whether there were none,
   since the footprints may have rested on them.  */
bool
promoter::separate_all ()
{
  m_test = {};
  const as_if_hoisted hoisted (m_loop, fixed_statements (m_loop, m_cells));
  const auto is_stuck = [this] (const cell &place) {
    return std::any_of (
        m_accesses.begin (), m_accesses.end (), [&] (gimple *other) {
          const std::optional<refusal> why = separate (place, other);
          m_obstacle = m_obstacle ? m_obstacle : why;
          return why.has_value ();
        });
  };
  std::vector<cell> freed;
  std::remove_copy_if (m_cells.begin (), m_cells.end (),
                       std::back_inserter (freed), is_stuck);
  std::swap (freed, m_cells);
  return freed.size () == m_cells.size ();
}

gain
promoter::estimate () const
{
  cost saved;
  cost set_up = m_test.cost_on (m_costs.target ());
  if (set_up.size > 0)
    set_up += copy_of (m_loop, m_costs);
  for (const cell &place : m_cells)
    {
      set_up += m_costs.target ().cost_of (
          { { op_kind::load, double (place.is_read) },
            { op_kind::store, double (place.is_written) } });
      if (m_in_registers.count (place.first ()))
        saved += traffic_of (place);
    }
  return gain_in (m_loop, saved, set_up, m_costs);
}

proposals
promoter::propose (const policy &rules)
{
  if (m_cells.empty ())
    return {};
  fit_registers ();
  while (!separate_all ())
    ;
  if (m_cells.empty ())
    return m_obstacle
               ? refused (m_obstacle->reason, m_obstacle->text)
               : refused (cause::register_pressure, "no register is free");
  if (!can_expand (m_test.condition ()) || integer_zerop (m_test.condition ()))
    return refused (cause::unknown_extent, "no test can rule out an overlap");

  const promotion plan = { m_loop, m_cells, fixed_statements (m_loop, m_cells),
                           m_test.condition () };
  proposal offer;
  offer.text
      = counted (m_cells.size (), "value", "values")
        + " from memory kept in registers"
        + (integer_onep (plan.condition) ? "" : ", after a test for overlap");
  offer.gives = estimate ();
  offer.region = m_loop;
  offer.apply = [plan] { promote_cells (plan); };

  supposition supposed;
  supposed.gone.insert (plan.fixed.begin (), plan.fixed.end ());
  for (const cell &place : m_cells)
    supposed.gone.insert (place.accesses.begin (), place.accesses.end ());
  const gain otherwise = forecast_all_passes (m_loop, m_costs, rules);
  const as_if_hoisted hoisted (m_loop, plan.fixed);
  cost_model costs = m_costs.afresh ();
  offer.later
      = forecast_all_passes (m_loop, costs, rules, supposed) - otherwise;
  return { offer };
}

proposals
propose_promotion (class loop *loop, cost_model &costs, const policy &rules)
{
  std::optional<std::vector<gimple *>> accesses = plain_accesses (loop);
  if (!accesses || accesses->size () > most_accesses)
    return {};
  return promoter (loop, std::move (*accesses), costs).propose (rules);
}

} // namespace

const reshaping promote = {
  { action::promote, reshaping::reach::copies, "no memory kept in registers: ",
    "it has a call, or no fixed place in memory that it is sure to use" },
  propose_promotion
};

} // namespace loopcost
