#include "analysis/unroll/rolled-loop.h"
#include "analysis/cost/expansion.h"
#include "analysis/hardware/candidate.h"
#include "analysis/limit-test.h"
#include "analysis/loop-shape.h"
#include "loop-notes.h"

namespace loopcost
{
namespace
{

/* A pragma is worth any count that needs no library call.  */
constexpr int64_t largest_count_cost = 1000;

tree
zero_unless (tree condition, tree count)
{
  tree type = TREE_TYPE (count);
  return fold_build3 (COND_EXPR, type, condition, count,
                      build_zero_cst (type));
}

counted_exit
count_by_gcc (class loop *loop, edge exit)
{
  tree_niter_desc found;
  if (!number_of_iterations_exit_assumptions (loop, exit, &found, nullptr))
    return {};
  tree runs = zero_unless (invert_truthvalue (found.may_be_zero), found.niter);
  return { exit, zero_unless (found.assumptions, runs),
           integer_onep (found.assumptions) };
}

/* GCC counts only loops with a constant step.  This count is zero unless the
   step goes towards the limit, and may be too low if the variable wraps.  */
counted_exit
count_variable_step (class loop *loop, edge exit)
{
  const std::optional<limit_test> test = match_limit_test (loop, exit);
  if (!test || !(test->rises () || test->falls ())
      || integer_zerop (test->iv.step))
    return {};

  tree type = TREE_TYPE (test->limit);
  tree start = fold_convert (type, test->iv.base);
  tree wrapping = unsigned_type_for (type);
  tree stride = fold_convert (wrapping, test->iv.step);
  if (test->falls ())
    stride = fold_build1 (NEGATE_EXPR, wrapping, stride);
  tree approaches = fold_build2 (GT_EXPR, boolean_type_node,
                                 fold_convert (signed_type_for (type), stride),
                                 build_zero_cst (signed_type_for (type)));
  tree passes
      = fold_build2 (test->stay, boolean_type_node, start, test->limit);
  tree further
      = test->steps_after (start, fold_build2 (MAX_EXPR, wrapping, stride,
                                               build_one_cst (wrapping)));
  return { exit,
           zero_unless (fold_build2 (TRUTH_AND_EXPR, boolean_type_node, passes,
                                     approaches),
                        plus (further, 1)),
           false };
}

/* The exit with the cheapest count; of constant ones, the first to be taken.
 */
void
find_count (rolled_loop &result)
{
  for (edge exit : steady_exits (result.loop))
    {
      counted_exit count = count_by_gcc (result.loop, exit);
      if (!count.exit)
        count = count_variable_step (result.loop, exit);
      if (!count.exit || contains_abnormal_ssa_name_p (count.latch_runs)
          || !TYPE_UNSIGNED (TREE_TYPE (count.latch_runs)))
        continue;
      const std::optional<double> cost
          = cost_to_expand (count.latch_runs, largest_count_cost);
      if (cost && *cost < result.facts.count_cost.value_or (HUGE_VAL))
        {
          result.count = count;
          result.facts.count_cost = cost;
        }
    }
}

void
describe_trips (rolled_loop &result)
{
  unroll_facts &facts = result.facts;
  const HOST_WIDE_INT bound = likely_max_stmt_executions_int (result.loop);
  if (bound >= 0)
    facts.max_trips = bound;
  if (!result.count.exact)
    return;

  tree runs = result.count.latch_runs;
  const bool bottom = exits_at_bottom (result.loop, result.count.exit);
  if (tree_fits_shwi_p (runs))
    facts.trips = uint64_t (tree_to_shwi (runs)) + bottom;
  tree trips = fold_build2 (PLUS_EXPR, TREE_TYPE (runs), runs,
                            build_int_cst (TREE_TYPE (runs), bottom));
  facts.trip_multiple = uint64_t{ 1 } << std::min (tree_ctz (trips), 16U);
}

/* The slowest path from a header PHI to its own next value.  */
double
recurrence_cycles (class loop *loop, cost_model &costs)
{
  std::unordered_map<tree, double> ready;
  for (basic_block block : blocks_in_dominator_order (loop))
    for (gimple *stmt : statements_of (block))
      for (tree name : names_set_by (stmt))
        if (block == loop->header && is_a<gphi *> (stmt))
          {
            if (!costs.is_affine (name))
              ready[name] = 0;
          }
        else
          for (tree operand : names_read_by (stmt))
            if (const auto input = ready.find (operand); input != ready.end ())
              {
                const double time = input->second + costs.latency (stmt);
                ready[name] = std::max (ready[name], time);
              }

  double slowest = 0;
  for (gimple *stmt : statements_of (loop->header))
    if (const gphi *phi = dyn_cast<gphi *> (stmt))
      slowest = std::max (
          slowest, ready[PHI_ARG_DEF_FROM_EDGE (phi, loop_latch_edge (loop))]);
  return slowest;
}

} // namespace

bool
has_vector_code (const class loop *loop)
{
  for (gimple *stmt : statements_of (loop))
    if (tree result = gimple_get_lhs (stmt);
        result && VECTOR_TYPE_P (TREE_TYPE (result)))
      return true;
  return false;
}

rolled_loop
analyze_rolled_loop (class loop *loop, cost_model &costs)
{
  rolled_loop result;
  result.loop = loop;
  unroll_facts &facts = result.facts;
  facts.heat = costs.heat_of (loop);
  facts.asked = notes_on (loop).asked;
  if (const char *obstacle = copying_obstacle (loop))
    facts.obstacle = obstacle;

  find_count (result);
  describe_trips (result);
  const cost body = costs.of_body (loop);
  facts.size = body.size + cost_model::back_edge_size;
  facts.cycles = body.cycles;
  facts.recurrence_cycles = recurrence_cycles (loop, costs);
  for (basic_block block : blocks_of (loop))
    facts.branches
        += !single_succ_p (block)
           && !(result.count.exit && block == result.count.exit->src);
  facts.other_exits = !single_exit (loop);
  facts.calls_dominate = costs.calls_dominate (loop);
  facts.vectorized = has_vector_code (loop);
  facts.back_edge_is_free = back_edge_will_be_free (loop);
  return result;
}

} // namespace loopcost
