/* Outer loops.  Their link register is not free, so each job sets a predicate
   of its own from the count of the lanes that are left.  */

#include "gcc/loop-notes.h"
#include "loop/addresses.h"
#include "loop/evaluator/memory.h"
#include "loop/limit-test.h"
#include "loop/vectors/nest.h"
#include "opt/helium/emit.h"
#include "opt/helium/floats.h"
#include "opt/helium/helium.h"
#include "opt/rewrite/copies.h"
#include "opt/rewrite/debug-values.h"
#include "opt/rewrite/profile.h"

namespace loopcost
{
namespace
{

struct nest_plan
{
  vector_nest nest;
  unsigned lanes = 0;
  /* A variable for the iterations that are left.  */
  tree left = NULL_TREE;
  /* For the blocks that have a job, by their numbers in NEST.  */
  std::map<size_t, vector_code> jobs;
  trip_count vectors;
};

tree
iterations_of (const vector_nest &nest)
{
  return simplified (plus (nest.plain.count.latch_runs, !nest.tests_first));
}

builder
at_end_of (basic_block block)
{
  gimple *last = gsi_stmt (gsi_last_nondebug_bb (block));
  return last && stmt_ends_bb_p (last) ? builder (last)
                                       : builder (single_succ_edge (block));
}

location_t
location_of (const block_job &part)
{
  return part.job.accesses.empty ()
             ? UNKNOWN_LOCATION
             : gimple_location (part.job.accesses[0].statements[0]);
}

class nest_rewriter
{
public:
  explicit nest_rewriter (const nest_plan &plan)
      : m_plan (plan), m_nest (plan.nest), m_loop (plan.nest.plain.loop)
  {
  }

  void rewrite ();

private:
  void compute_outputs () const;
  void emit_jobs ();
  void step_by_vectors () const;
  tree holder_for (tree value, basic_block source);

  const nest_plan &m_plan;
  const vector_nest &m_nest;
  class loop *m_loop;
  std::map<std::pair<tree, basic_block>, tree> m_holders;
};

void
nest_rewriter::compute_outputs () const
{
  const straight_loop &plain = m_nest.plain;
  builder after (plain.count.exit);
  for (tree name : plain.outputs)
    replace_uses (
        name, after.emit (plain.value_in (name, plain.count.latch_runs)),
        [this] (use_operand_p use) {
          return !flow_bb_inside_loop_p (m_loop, gimple_bb (USE_STMT (use)));
        });
  update_function ();
}

tree
nest_rewriter::holder_for (tree value, basic_block source)
{
  tree &holder = m_holders[{ value, source }];
  return holder ? holder
                : holder = variable (helium::vector_of_lanes (BITS_PER_WORD));
}

/* A PHI has a second variable, which each of its ways in sets last.  */
void
nest_rewriter::emit_jobs ()
{
  struct handover
  {
    basic_block from;
    tree holder, value;
  };
  std::vector<handover> handovers;
  for (gphi *phi : m_nest.phis)
    {
      tree own = holder_for (gimple_phi_result (phi), gimple_bb (phi));
      tree next = variable (TREE_TYPE (own));
      builder top = builder::after (phi);
      top.store (own, top.load (next));
      for (unsigned i = 0; i < gimple_phi_num_args (phi); i++)
        handovers.push_back ({ gimple_phi_arg_edge (phi, i)->src, next,
                               holder_for (gimple_phi_arg_def (phi, i),
                                           m_nest.source_of (phi, i)) });
    }
  for (size_t number = 0; number < m_nest.blocks.size (); number++)
    {
      const block_job &part = m_nest.blocks[number];
      std::optional<builder> code;
      const auto at_end = [&] () -> builder & {
        return code ? *code : code.emplace (at_end_of (part.block));
      };
      if (m_plan.jobs.count (number))
        {
          const vector_results made = emit_vectors (
              m_plan.jobs.at (number), at_end (), location_of (part), {},
              [&] (tree name) {
                return at_end ().load (
                    holder_for (name, gimple_bb (SSA_NAME_DEF_STMT (name))));
              });
          for (size_t i = 0; i < made.outputs.size (); i++)
            at_end ().store (holder_for (part.outputs[i], part.block),
                             made.outputs[i]);
          for (size_t i = 0; i < made.reductions.size (); i++)
            at_end ().store (memory_operand (part.delays[i]),
                             made.reductions[i]);
        }
      for (const handover &each : handovers)
        if (each.from == part.block)
          at_end ().store (each.holder, at_end ().load (each.value));
    }
}

void
nest_rewriter::step_by_vectors () const
{
  const straight_loop &plain = m_nest.plain;
  builder (loop_preheader_edge (m_loop))
      .store (m_plan.left, iterations_of (m_nest));
  gcond *exit_test = test_ending (plain.count.exit->src);
  builder test (exit_test);
  tree later = test.emit (
      size_difference (test.load (m_plan.left), size_int (m_plan.lanes)));
  tree deciding = test.convert (
      ssizetype, m_nest.tests_first ? test.load (m_plan.left) : later);
  gimple_cond_set_condition (
      exit_test, plain.count.exit->flags & EDGE_TRUE_VALUE ? LE_EXPR : GT_EXPR,
      deciding, ssize_int (0));
  update_stmt (exit_test);

  std::vector<tree> next;
  for (gphi *phi : plain.phis)
    {
      tree name = gimple_phi_result (phi);
      reset_flow_sensitive_info (name);
      next.push_back (test.emit (
          advanced ({ name, plain.inductions.at (name).step, false },
                    size_int (m_plan.lanes))));
    }
  builder (loop_latch_edge (m_loop)).store (m_plan.left, later);
  for (size_t i = 0; i < next.size (); i++)
    SET_USE (
        PHI_ARG_DEF_PTR_FROM_EDGE (plain.phis[i], loop_latch_edge (m_loop)),
        next[i]);
}

void
nest_rewriter::rewrite ()
{
  compute_outputs ();
  add_fallback (
      m_loop,
      builder (loop_preheader_edge (m_loop)).emit (m_nest.test.condition ()));
  forget_debug_values (m_loop);
  gimple_add_tmp_var (m_plan.left);
  const profile_region profile (m_loop, nullptr);
  emit_jobs ();
  std::for_each (m_nest.stores.begin (), m_nest.stores.end (),
                 remove_statement);
  step_by_vectors ();
  set_chance (m_nest.plain.count.exit,
              1 / (m_plan.vectors.mean () + m_nest.tests_first));
  edit_notes (m_loop).trips = m_plan.vectors;
  update_function ();
  profile.recount ();
}

/* How often BLOCK runs in one iteration of the nest OUTER.  */
double
runs_in_nest (basic_block block, class loop *outer, cost_model &costs)
{
  const auto iterations = [&] (class loop *loop) {
    const loop_summary summary = costs.summary_of (loop);
    return summary.entries * summary.trips.mean ();
  };
  return costs.runs_of (block, block->loop_father)
         * iterations (block->loop_father)
         / std::max (iterations (outer), DBL_MIN);
}

/* One iteration of the nest, without the statements that are GONE.  */
cost
cost_of_iteration (class loop *outer, const statement_set &gone,
                   cost_model &costs)
{
  cost total;
  for (basic_block block : blocks_of (outer))
    {
      cost once = block == block->loop_father->latch
                      ? costs.of_back_edge (block->loop_father)
                      : cost ();
      for (gimple *stmt : statements_of (block))
        if (!gone.count (stmt))
          once += costs.in_loop (stmt);
      total += once.repeated (runs_in_nest (block, outer, costs));
    }
  return total;
}

std::optional<proposal>
offer_nest (const vector_nest &nest, unsigned bits, cost_model &costs)
{
  class loop *loop = nest.plain.loop;
  const core &target = costs.target ();
  const trip_count trips = costs.summary_of (loop).trips;
  nest_plan plan{
    nest, helium::vector_bits / bits, create_tmp_var_raw (sizetype), {}, {}
  };
  const double vectors = trips.average (
      [&] (uint64_t count) { return CEIL (count, plan.lanes); });
  plan.vectors = trips.is_exact ? trip_count::exactly (uint64_t (vectors))
                                : trip_count::measured (vectors);
  const bool is_whole
      = multiple_of_p (sizetype, iterations_of (nest), size_int (plan.lanes));

  const cost scalar = cost_of_iteration (loop, {}, costs);
  const cost kept = cost_of_iteration (loop, nest.replaced, costs);
  double cycles = kept.cycles,
         bytes = double (target.bytes_for (kept.size + 2));
  hoisting ahead;
  ahead.around = loop;
  for (size_t number = 0; number < nest.blocks.size (); number++)
    {
      vector_job job = nest.blocks[number].job;
      if (job.outputs.empty () && job.order.empty ()
          && job.reductions.empty ())
        continue;
      job.count = is_whole ? size_int (plan.lanes) : plan.left;
      const std::optional<vector_code> code
          = make_code (job, bits,
                       is_whole ? helium::layout::form::straight
                                : helium::layout::form::single,
                       ahead, {}, costs);
      if (!code)
        return std::nullopt;
      /* An asm cannot step the pointers of the loops around it.  */
      const cost steps = target.arithmetic (double (job.order.size ()));
      cycles += (code->cycles + steps.cycles)
                * runs_in_nest (nest.blocks[number].block, loop, costs);
      bytes += code->bytes + double (target.bytes_for (steps.size));
      plan.jobs.emplace (number, *code);
    }

  const bool is_tested = !integer_onep (nest.test.condition ());
  const cost test = is_tested ? nest.test.cost_on (target) : cost ();
  proposal offer;
  offer.text
      = format ("vectorised for Helium, %u of its iterations at once%s",
                plan.lanes, is_tested ? ", after a test for overlap" : "");
  offer.gives
      = { trips.mean () * scalar.cycles - vectors * cycles - test.cycles,
          bytes
              + double (target.bytes_for (
                  test.size + (is_tested ? copy_of (loop, costs).size : 0)
                  - scalar.size)),
          trips.mean () * scalar.cycles, true };
  offer.region = loop;
  offer.count = plan.lanes;
  offer.apply = [plan] { nest_rewriter (plan).rewrite (); };
  for (const auto &[number, code] : plan.jobs)
    check_floats (code.job, offer);
  return offer;
}

} // namespace

proposals
propose_vector_nests (class loop *loop, cost_model &costs)
{
  vector_nest nest;
  if (const std::optional<refusal> why = match_vector_nest (loop, nest))
    return refused (why->reason, why->text);
  proposals offers;
  for (const unsigned bits : lane_widths)
    if (std::optional<proposal> offer = offer_nest (nest, bits, costs))
      offers.push_back (*offer);
  return offers.empty () ? refused (cause::unsupported, lack_of_code) : offers;
}

} // namespace loopcost
