#include "opt/reshape/proposal.h"
#include "choose/chooser.h"
#include "opt/helium/helium.h"
#include "opt/partial-unroll/propose.h"
#include "opt/vectorize/propose.h"

namespace loopcost
{
namespace
{

template <typename facts_type>
void
suppose_trips (facts_type &facts, const supposition &supposed)
{
  if (!supposed.trips)
    return;
  facts.summary.trips = trip_count::exactly (*supposed.trips);
  if (supposed.count_is_constant)
    facts.trips = supposed.trips;
}

} // namespace

gain
gain_in (class loop *loop, const cost &saved, const cost &set_up,
         cost_model &costs)
{
  const loop_summary summary = costs.summary_of (loop);
  const double trips = summary.trips.mean ();
  return { trips * saved.cycles - set_up.cycles,
           double (costs.target ().bytes_for (set_up.size - saved.size)),
           loop_outer (loop) ? trips
                                   * (costs.of_body (loop).cycles
                                      + costs.of_back_edge (loop).cycles)
                             : summary.cycles };
}

cost
copy_of (class loop *loop, cost_model &costs)
{
  /* Each loop in it has its pointers to set up.  */
  double size = costs.of_body (loop).size + costs.of_back_edge (loop).size;
  for (class loop *each : loops_list (cfun, LI_INCLUDE_ROOT, loop))
    size += costs.streams_in (each) + 1;
  return { size };
}

std::optional<gain>
forecast_vectors_alone (class loop *loop, cost_model &costs,
                        const policy &rules, const supposition &supposed)
{
  vectorize_facts vectors = analyze_for_vectors (loop, costs, supposed.gone);
  if (supposed.count_is_constant)
    suppose_trips (vectors, supposed);
  if (!will_vectorize (vectors, rules,
                       !vectorizer_is_thrifty ()
                           || may_choose_vectorization ()))
    return std::nullopt;
  suppose_trips (vectors, supposed);
  return estimate_vectors (vectors, rules.target);
}

gain
loss_of_vectors (class loop *loop, cost_model &costs, const policy &rules)
{
  return loop_outer (loop)
             ? gain ()
                   - forecast_vectors_alone (loop, costs, rules, {})
                         .value_or (gain ())
             : gain ();
}

gain
forecast_later_passes (class loop *loop, cost_model &costs,
                       const policy &rules, const supposition &supposed)
{
  if (loop->inner)
    return {};
  if (const std::optional<gain> gives
      = forecast_vectors_alone (loop, costs, rules, supposed))
    return *gives;

  unroll_facts rolled = analyze_rolled_loop (loop, costs).facts;
  if (supposed.count_is_constant)
    suppose_trips (rolled, supposed);
  if (!supposed.gone.empty ())
    {
      rolled.body = costs.of_body (loop, supposed.gone);
      rolled.chain_cycles
          = std::min (rolled.chain_cycles, rolled.body.latency);
      rolled.calls_dominate = costs.calls_dominate (loop, supposed.gone);
    }
  const std::optional<candidate> unrolling = forecast_count (rolled, rules);
  suppose_trips (rolled, supposed);
  gain gives
      = unrolling ? estimate_unrolling (rolled, unrolling->count, rules.target)
                  : gain ();
  if (rolled.back_edge_is_free)
    gives.cycles += rolled.summary.trips.mean ()
                    * rules.target.cost_of (rules.target.test (1)).cycles;
  return gives;
}

gain
forecast_all_passes (class loop *loop, cost_model &costs, const policy &rules,
                     const supposition &supposed)
{
  const gain scalar = forecast_later_passes (loop, costs, rules, supposed);
  const std::optional<gain> vectors
      = forecast_helium (loop, costs, rules, supposed);
  return vectors && vectors->cycles > scalar.cycles ? *vectors : scalar;
}

} // namespace loopcost
