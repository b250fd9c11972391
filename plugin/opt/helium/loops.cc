/* Innermost loops.  */

#include "gcc/loop-notes.h"
#include "loop/addresses.h"
#include "loop/evaluator/memory.h"
#include "loop/vectors/dependences.h"
#include "opt/helium/emit.h"
#include "opt/helium/floats.h"
#include "opt/helium/helium.h"
#include "opt/rewrite/copies.h"
#include "opt/rewrite/head-start.h"

namespace loopcost
{
namespace
{

/* The memory of an access that does not move.  */
tree
fixed_place (const lane_access &access, builder &code)
{
  tree model = memory_operand (access.statements[0]);
  return memory_at (code.convert (ptr_type_node, access.start),
                    TYPE_MAIN_VARIANT (TREE_TYPE (model)),
                    get_object_alignment (model), model);
}

bool
has_fixed_accesses (const vector_loop &plan)
{
  return !plan.fixed_loads.empty () || !plan.fixed_stores.empty ();
}

/* The old loop is left for when CONDITION fails.  An entry that runs no
   iteration may not touch memory.  */
void
replace_loop (const vector_loop &plan, const vector_code &vectors,
              tree condition)
{
  head_start start (plan.plain);
  builder &code = start.code ();
  const bool leaves_rest = vectors.program.has_only_whole_vectors;
  tree lanes = size_int (vectors.layout.lanes ());
  if (leaves_rest)
    condition = fold_build2 (
        TRUTH_AND_EXPR, boolean_type_node, condition,
        fold_build2 (GE_EXPR, boolean_type_node, plan.job.count, lanes));
  code.branch (invert_truthvalue (condition),
               integer_onep (condition) ? 0 : 1 - chance_of_passing,
               start.afresh ());
  const bool skips = plan.job.may_be_empty && has_fixed_accesses (plan);
  name_map holders;
  for (tree name : plan.plain.outputs)
    if (plan.results.count (name))
      {
        holders[name] = variable (TREE_TYPE (name));
        if (skips)
          code.store (holders[name],
                      plan.job.reductions[plan.results.at (name)].initial);
      }
  basic_block done = code.label ();
  if (skips)
    code.branch (
        build2 (EQ_EXPR, boolean_type_node, plan.job.count, size_zero_node),
        1 - chance_of_passing, done);

  name_map loaded;
  for (const size_t number : plan.fixed_loads)
    {
      const lane_access &load = plan.job.accesses[number];
      loaded[gimple_assign_lhs (load.statements[0])]
          = code.load (fixed_place (load, code));
    }
  const std::vector<tree> results
      = emit_vectors (
            vectors, code,
            gimple_location (test_ending (plan.plain.count.exit->src)),
            [&] (tree name) {
              return loaded.count (name) ? loaded[name] : name;
            })
            .reductions;
  for (const auto &[store, number] : plan.fixed_stores)
    code.store (fixed_place (plan.job.accesses[store], code), results[number]);
  for (tree name : plan.plain.outputs)
    if (plan.results.count (name))
      code.store (holders[name], results[plan.results.at (name)]);
  code.place (done);
  const renaming value_of
      = [&] (tree name) { return code.load (holders[name]); };
  edit_notes (plan.plain.loop).is_fallback = !leaves_rest;
  if (leaves_rest)
    start.resume (
        code.emit (fold_build2 (BIT_AND_EXPR, sizetype, plan.job.count,
                                size_difference (size_zero_node, lanes))),
        (vectors.layout.lanes () - 1) / 2.0, value_of);
  else
    start.finish (value_of);
}

/* Whether the old loop could go on from where vectors have stopped.  */
bool
can_resume (const vector_loop &plan)
{
  const straight_loop &plain = plan.plain;
  return plan.copies == 1 && exits_at_bottom (plain.loop, plain.count.exit)
         && plan.fixed_stores.empty ()
         && std::all_of (
             plain.phis.begin (), plain.phis.end (), [&] (gphi *phi) {
               return plain.inductions.count (gimple_phi_result (phi))
                      || plan.results.count (plain.next_value (phi));
             });
}

class loop_offers
{
public:
  loop_offers (const vector_loop &plan, cost_model &costs,
               const supposition &supposed);

  proposals make ();

private:
  void add_ways (const vector_job &job, bool is_reversed, unsigned bits);
  proposal offer_for (const vector_code &vectors, const overlap_test &test,
                      unsigned variant);

  const vector_loop &m_plan;
  class loop *m_loop;
  cost_model &m_costs;
  trip_count m_trips;
  /* One entry into the loop as it is.  */
  cost m_scalar;
  proposals m_offers;
  refusal m_obstacle = { cause::unsupported, lack_of_code };
};

loop_offers::loop_offers (const vector_loop &plan, cost_model &costs,
                          const supposition &supposed)
    : m_plan (plan), m_loop (plan.plain.loop), m_costs (costs),
      m_trips (supposed.trips ? trip_count::exactly (*supposed.trips)
                              : costs.summary_of (m_loop).trips),
      m_scalar (costs.of_body (m_loop, supposed.gone))
{
  /* In a short body, GCC finds nothing to fill some of the waits with.  */
  constexpr double short_body = 8;
  if (m_scalar.size <= short_body)
    m_scalar.cycles = (m_scalar.cycles + m_scalar.latency) / 2;
  m_scalar += costs.of_back_edge (m_loop);
  m_scalar = m_scalar.repeated (m_trips.mean ());
  m_scalar += costs.target ().arithmetic (
      costs.streams_in (m_loop) + 1 + double (plan.job.reductions.size ()));
}

proposal
loop_offers::offer_for (const vector_code &vectors, const overlap_test &test,
                        unsigned variant)
{
  const core &target = m_costs.target ();
  const bool is_tested = !integer_onep (test.condition ());
  cost around = target.cost_of (
      { { op_kind::load, double (m_plan.fixed_loads.size ()) },
        { op_kind::store, double (m_plan.fixed_stores.size ()) } });
  if (is_tested)
    around += test.cost_on (target);
  if (vectors.program.has_only_whole_vectors)
    {
      const double rest = m_trips.average (
          [&] (uint64_t trips) { return trips % vectors.layout.lanes (); });
      around += target.cost_of (target.test (0.25)).times (2);
      around += target.arithmetic (double (m_plan.plain.phis.size ()) + 2);
      around.cycles += m_scalar.cycles * rest / m_trips.mean ();
    }
  else if (!is_tested)
    around.size -= m_scalar.size;

  proposal offer;
  offer.text = "vectorised for Helium as " + vectors.describe ()
               + (is_tested ? ", after a test" : "");
  offer.gives = { m_scalar.cycles - vectors.cycles - around.cycles,
                  vectors.bytes + double (target.bytes_for (around.size)),
                  m_scalar.cycles, true };
  /* The loop around it can then have the loop instructions.  */
  if (const class loop *outer = loop_outer (m_loop);
      !vectors.layout.is_loop () && !is_tested && loop_outer (outer)
      && outer->inner == m_loop && !m_loop->next)
    offer.later.cycles = target.cost_of (target.test (1)).cycles;
  offer.region = m_loop;
  if (vectors.layout.is_loop ()
      && (!options.hwloop
          || notes_on (m_loop).asked.hwloop == switch_clause::disable))
    offer.obstacle = { cause::disabled, "it may have no hardware loop" };
  check_floats (vectors.job, offer);
  offer.count = vectors.layout.lanes ();
  offer.variant = variant;
  offer.apply = [plan = m_plan, vectors, condition = test.condition ()] {
    replace_loop (plan, vectors, condition);
  };
  return offer;
}

void
loop_offers::add_ways (const vector_job &job, bool is_reversed, unsigned bits)
{
  basic_block block = loop_preheader_edge (m_loop)->src;
  std::vector<vector_code> ways
      = ways_to_do (job, bits, block, m_trips.times (m_plan.copies), m_costs);
  if (const std::optional<vector_code> paired
      = !is_reversed && can_resume (m_plan)
            ? make_code (job, bits, helium::layout::form::whole_loop,
                         hoisting_around (block), m_trips, m_costs)
            : std::nullopt)
    ways.push_back (*paired);
  if (ways.empty ())
    return;
  overlap_test test;
  if (const std::optional<refusal> why
      = separate_lanes (m_plan, helium::vector_bits / bits, is_reversed, test))
    m_obstacle = *why;
  else
    for (const vector_code &way : ways)
      m_offers.push_back (
          offer_for (way, test, 2 * way.variant () + is_reversed));
}

proposals
loop_offers::make ()
{
  vector_job job = m_plan.job;
  job.may_be_empty &= !has_fixed_accesses (m_plan);
  const std::optional<vector_job> reversed = job.reversed ();
  for (const unsigned bits : lane_widths)
    {
      add_ways (job, false, bits);
      if (reversed)
        add_ways (*reversed, true, bits);
    }
  if (m_offers.empty ())
    return refused (m_obstacle.reason, m_obstacle.text);
  return m_offers;
}

} // namespace

proposals
propose_vector_loops (class loop *loop, cost_model &costs,
                      const supposition &supposed)
{
  vector_loop plan;
  if (const std::optional<refusal> why = match_vector_loop (loop, plan))
    return refused (why->reason, why->text);
  if (supposed.trips && supposed.count_is_constant)
    {
      plan.job.count = size_int (*supposed.trips * plan.copies);
      plan.job.may_be_empty = false;
    }
  return loop_offers (plan, costs, supposed).make ();
}

} // namespace loopcost
