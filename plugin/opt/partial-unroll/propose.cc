#include "opt/partial-unroll/propose.h"
#include "gcc/loop-notes.h"
#include "loop/count.h"
#include "loop/limit-test.h"
#include "loop/shape.h"
#include "machine/expansion.h"
#include "opt/hardware-loop/propose.h"

namespace loopcost
{
namespace
{

/* A pragma is worth any count that needs no library call.  */
constexpr int64_t largest_count_cost = 1000;

counted_exit
count_by_gcc (class loop *loop, edge exit)
{
  const std::optional<loop_count> found = count_with_assumptions (loop, exit);
  if (!found)
    return {};
  return { exit, zero_unless (found->assumptions, found->latch_runs),
           integer_onep (found->assumptions) };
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

/* ivopts ends most loops by comparing a pointer with its last value.  No
   earlier value is equal to that, whether or not the steps divide the
   distance.  */
counted_exit
count_by_distance (class loop *loop, edge exit)
{
  const std::optional<limit_test> test = match_limit_test (loop, exit);
  if (!test || test->stay != NE_EXPR || !exits_at_bottom (loop, exit)
      || TREE_CODE (test->iv.step) != INTEGER_CST)
    return {};
  tree type = unsigned_type_for (TREE_TYPE (test->limit));
  const HOST_WIDE_INT step = int_cst_value (test->iv.step);
  constexpr unsigned longest_step = 4096;
  if (!pow2p_hwi (absu_hwi (step)) || absu_hwi (step) > longest_step
      || TYPE_PRECISION (type) < 32
      || TYPE_PRECISION (type) > HOST_BITS_PER_WIDE_INT)
    return {};

  tree start = plus (fold_convert (type, test->iv.base), -step);
  tree end = fold_convert (type, test->limit);
  tree distance = step > 0 ? fold_build2 (MINUS_EXPR, type, end, start)
                           : fold_build2 (MINUS_EXPR, type, start, end);
  tree trips = fold_build2 (RSHIFT_EXPR, type, distance,
                            build_int_cst (type, ctz_hwi (step)));
  return { exit, plus (trips, -1), false, step, start, distance };
}

counted_exit
count_exit (class loop *loop, edge exit)
{
  counted_exit count = count_by_gcc (loop, exit);
  if (const std::optional<uint64_t> runs = notes_on (loop).latch_runs;
      runs && exit == single_exit (loop))
    return { exit, build_int_cstu (long_long_unsigned_type_node, *runs),
             true };
  if (count.exact && TREE_CODE (count.latch_runs) == INTEGER_CST)
    return count;
  if (counted_exit walk = count_by_distance (loop, exit); walk.exit)
    return walk;
  return count.exit ? count : count_variable_step (loop, exit);
}

/* The exit with the cheapest count; of constant ones, the first to be taken.
 */
void
find_count (rolled_loop &result)
{
  for (edge exit : steady_exits (result.loop))
    {
      const counted_exit count = count_exit (result.loop, exit);
      if (!count.exit || contains_abnormal_ssa_name_p (count.latch_runs)
          || !TYPE_UNSIGNED (TREE_TYPE (count.latch_runs)))
        continue;
      const std::optional<double> cost = cost_to_expand (
          count.step ? count.distance : count.latch_runs, largest_count_cost);
      if (cost && *cost < result.facts.count_cost.value_or (HUGE_VAL))
        {
          result.count = count;
          result.facts.count_cost = cost;
        }
    }
}

/* A power of two that divides the trips of LOOP, which COUNT has exactly.  */
uint64_t
multiple_of (class loop *loop, const counted_exit &count)
{
  tree trips = plus (count.latch_runs, exits_at_bottom (loop, count.exit));
  return uint64_t{ 1 } << std::min (tree_ctz (trips), 16U);
}

void
describe_trips (rolled_loop &result)
{
  unroll_facts &facts = result.facts;
  const HOST_WIDE_INT bound = likely_max_stmt_executions_int (result.loop);
  if (bound >= 0)
    facts.max_trips = bound;
  if (result.count.exit && result.count.exit == single_exit (result.loop)
      && exits_at_bottom (result.loop, result.count.exit))
    facts.trip_multiple = notes_on (result.loop).trip_multiple;
  if (!result.count.exact)
    return;
  if (tree runs = result.count.latch_runs; tree_fits_shwi_p (runs))
    facts.trips = uint64_t (tree_to_shwi (runs))
                  + exits_at_bottom (result.loop, result.count.exit);
  facts.trip_multiple = std::max (facts.trip_multiple,
                                  multiple_of (result.loop, result.count));
}

/* The slowest path through one iteration, and the slowest from a header PHI to
   a next value.  */
void
find_chains (class loop *loop, cost_model &costs, unroll_facts &facts)
{
  struct readiness
  {
    double at_all = 0;
    double after_phi = -HUGE_VAL;
  };
  std::unordered_map<tree, readiness> ready;
  for (basic_block block : blocks_in_dominator_order (loop))
    for (gimple *stmt : statements_of (block))
      {
        readiness result;
        if (!is_header_phi (stmt))
          for (tree operand : names_read_by (stmt))
            result = { std::max (result.at_all, ready[operand].at_all),
                       std::max (result.after_phi, ready[operand].after_phi) };
        else if (!costs.is_affine (gimple_phi_result (stmt)))
          result.after_phi = 0;
        const cost price = costs.in_loop (stmt);
        facts.chain_cycles
            = std::max (facts.chain_cycles, result.at_all + price.cycles);
        for (tree name : names_set_by (stmt))
          ready[name] = { result.at_all + price.latency,
                          result.after_phi + price.latency };
      }
  for (gimple *stmt : statements_of (loop->header))
    if (const gphi *phi = dyn_cast<gphi *> (stmt))
      facts.recurrence_cycles = std::max (
          facts.recurrence_cycles,
          ready[PHI_ARG_DEF_FROM_EDGE (phi, loop_latch_edge (loop))]
              .after_phi);
}

} // namespace

void
note_count (class loop *loop)
{
  edge exit = single_exit (loop);
  const counted_exit count = exit && !steady_exits (loop).empty ()
                                 ? count_by_gcc (loop, exit)
                                 : counted_exit ();
  if (!count.exact)
    return;
  loop_notes &notes = edit_notes (loop);
  /* If ivopts empties the latch, one more iteration counts as whole.  */
  if (exits_at_bottom (loop, exit))
    notes.trip_multiple = multiple_of (loop, count);
  if (tree_fits_shwi_p (count.latch_runs))
    notes.latch_runs = tree_to_shwi (count.latch_runs);
}

rolled_loop
analyze_rolled_loop (class loop *loop, cost_model &costs)
{
  rolled_loop result;
  result.loop = loop;
  unroll_facts &facts = result.facts;
  facts.summary = costs.summary_of (loop);
  facts.asked = notes_on (loop).asked;
  if (const char *obstacle = copying_obstacle (loop))
    facts.obstacle = obstacle;

  find_count (result);
  describe_trips (result);
  facts.body = costs.of_body (loop);
  facts.moves = costs.of_moves (loop);
  find_chains (loop, costs, facts);
  facts.streams = costs.streams_in (loop);
  facts.live_values = cost_model::live_values (loop);
  facts.calls_dominate = costs.calls_dominate (loop);
  facts.vectorized = vector_lanes (loop) != 0;
  facts.back_edge_is_free = back_edge_will_be_free (loop);
  return result;
}

} // namespace loopcost
