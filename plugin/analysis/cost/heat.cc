#include "analysis/cost/heat.h"
#include "analysis/cost/price-list.h"
#include "analysis/loop-shape.h"

namespace loopcost
{
namespace
{

constexpr double largest_guessed_weight = 12;
/* The weight of a loop that a profile or the attribute hot singles out.  */
constexpr double proven_weight = 12;

bool
is_measured (const class loop *loop)
{
  return profile_status_for_fn (cfun) == PROFILE_READ
         && loop->header->count.ipa_p ();
}

loop_heat::level
level_of (class loop *loop, double entries)
{
  const cgraph_node *node = cgraph_node::get (current_function_decl);
  if (optimize_size)
    return loop_heat::level::for_size;
  if (optimize_loop_nest_for_size_p (loop))
    return loop_heat::level::cold;
  if (!is_measured (loop) && node->frequency == NODE_FREQUENCY_EXECUTED_ONCE
      && entries < 2)
    return loop_heat::level::run_once;
  return loop_heat::level::normal;
}

} // namespace

loop_heat
heat_of (class loop *loop)
{
  const double entries = relative_frequency (loop_preheader_edge (loop)->src,
                                             ENTRY_BLOCK_PTR_FOR_FN (cfun));
  loop_heat heat;
  heat.kind = level_of (loop, entries);
  /* GCC's guesses multiply up in deep nests and down in long chains of tests,
     further than real programs bear out.  */
  heat.weight = std::min (std::sqrt (entries), largest_guessed_weight);
  if (is_measured (loop))
    heat.measured_trips = expected_trips (loop);
  if (is_measured (loop)
      || lookup_attribute ("hot", DECL_ATTRIBUTES (current_function_decl)))
    {
      heat.weight = proven_weight;
      heat.proven = true;
    }
  return heat;
}

std::vector<double>
shares_of_time ()
{
  std::vector<double> times (number_of_loops (cfun));
  basic_block block;
  FOR_EACH_BB_FN (block, cfun)
  {
    double cycles = 1;
    for (gimple *stmt : statements_of (block))
      cycles += is_opaque_call (stmt)
                    ? opaque_call_cycles
                    : estimate_num_insns (stmt, &eni_time_weights);
    times[block->loop_father->num]
        += cycles * relative_frequency (block, ENTRY_BLOCK_PTR_FOR_FN (cfun));
  }
  for (class loop *loop : loops_list (cfun, LI_FROM_INNERMOST))
    times[loop_outer (loop)->num] += times[loop->num];
  const double whole = std::max (times[0], DBL_MIN);
  for (double &time : times)
    time /= whole;
  return times;
}

double
likelihood (edge branch)
{
  if (!branch->probability.initialized_p ())
    return 1.0 / EDGE_COUNT (branch->src->succs);
  return double (branch->probability.to_reg_br_prob_base ())
         / REG_BR_PROB_BASE;
}

double
relative_frequency (basic_block block, basic_block reference)
{
  if (!block->count.initialized_p () || !reference->count.nonzero_p ())
    return 1;
  return block->count.to_sreal_scale (reference->count).to_double ();
}

double
expected_trips (const class loop *loop)
{
  return std::max (
      1.0, relative_frequency (loop->header, loop_preheader_edge (loop)->src));
}

} // namespace loopcost
