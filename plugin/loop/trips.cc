#include "loop/trips.h"
#include "gcc/loop-notes.h"
#include "loop/shape.h"

namespace loopcost
{
namespace
{

/* Firmware spends its life in a loop without an exit.  */
constexpr double trips_without_end = 1e5;

trip_count
guess_trips (class loop *loop, const std::optional<trip_limit> &limit,
             double leaving, const core &target)
{
  uint64_t bound = limit ? limit->trips : UINT64_MAX;
  if (const HOST_WIDE_INT likely = likely_max_stmt_executions_int (loop);
      likely >= 0)
    bound = std::min<uint64_t> (bound, likely);
  const std::optional<unsigned> usual = notes_on (loop).asked.trips;
  if (!usual && leaving > 0 && !single_exit (loop))
    bound = std::min (bound, uint64_t (1 / leaving));
  /* The loops of a nest share its iterations, so the deeper are shorter.  An
     outermost one leaves room for its callers' loops.  */
  const unsigned depth
      = std::max (loop_depth (loop), notes_on (loop).first_depth);
  const double longest = std::pow (target.nest_iterations,
                                   1.0 / std::max (double (depth), 1.6));
  const unsigned group = notes_on (loop).group;
  bound = std::min (bound, UINT64_MAX / group) * group;
  const trip_count trips = (usual ? trip_count::measured (*usual, bound)
                                  : trip_count::guessed (longest, bound))
                               .in_groups_of (group);
  const unsigned lanes
      = notes_on (loop).is_for_vectors ? vector_lanes (loop) : 0;
  return lanes ? trip_count::measured (trips.mean () / lanes) : trips;
}

} // namespace

trip_count
trips_of (class loop *loop, const core &target)
{
  if (const std::optional<trip_count> &noted = notes_on (loop).trips)
    return *noted;
  if (!loop_has_exit_edges (loop))
    return trip_count::measured (trips_without_end);
  const std::optional<trip_limit> limit = find_trip_limit (loop);
  const double leaving
      = other_exit_probability (loop, limit ? limit->exit : nullptr);
  if (limit && limit->exact && leaving * double (limit->trips) < 0.1)
    return trip_count::exactly (limit->trips);
  if (is_measured (loop) && !notes_on (loop).asked.trips)
    return trip_count::measured (profiled_trips (loop));
  return guess_trips (loop, limit, leaving, target);
}

double
header_runs (class loop *loop, const trip_count &trips)
{
  bool tests_last = false;
  for (edge exit : get_loop_exit_edges (loop))
    tests_last |= exits_at_bottom (loop, exit);
  return trips.mean () + !tests_last;
}

bool
is_measured (const class loop *loop)
{
  return profile_status_for_fn (cfun) == PROFILE_READ
         && loop->header->count.ipa_p ();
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
profiled_trips (const class loop *loop)
{
  /* The final control flow has no preheaders.  */
  double entries = 0;
  for (edge in : loop->header->preds)
    if (!flow_bb_inside_loop_p (loop, in->src))
      entries += relative_frequency (in->src, loop->header) * likelihood (in);
  return entries > 0 ? std::max (1 / entries, 1.0) : 1;
}

double
other_exit_probability (class loop *loop, edge counted)
{
  double chance = 0;
  for (edge exit : get_loop_exit_edges (loop))
    if (exit != counted)
      chance
          += relative_frequency (exit->src, loop->header) * likelihood (exit);
  return chance;
}

} // namespace loopcost
