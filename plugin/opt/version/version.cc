#include "opt/version/version.h"
#include "gcc/loop-notes.h"
#include "loop/count.h"
#include "opt/full-unroll/apply.h"
#include "opt/partial-unroll/propose.h"
#include "opt/rewrite/builder.h"
#include "opt/rewrite/copies.h"

namespace loopcost
{
namespace
{

struct usual_count
{
  uint64_t trips;
  double chance;
  const char *source;
};

std::optional<usual_count>
find_usual_count (class loop *loop)
{
  constexpr double sure = 0.9;
  constexpr HOST_WIDE_INT largest_bound = 16;
  if (const unsigned asked = notes_on (loop).asked.version_count)
    return usual_count{ asked, sure, "" };
  if (is_measured (loop))
    {
      /* Counts that vary seldom have a whole number for their mean.  */
      const double mean = profiled_trips (loop);
      if (mean > max_version_count
          || std::fabs (mean - std::round (mean)) > 0.02)
        return std::nullopt;
      return usual_count{ uint64_t (std::lround (mean)), sure,
                          ", as in the profile" };
    }
  /* The bound that an array gives may still count the test that was copied in
     front of the loop.  */
  HOST_WIDE_INT bound = max_stmt_executions_int (loop);
  if (!gcc_ch_updates_bounds)
    if (const std::optional<trip_limit> limit = find_trip_limit (loop);
        !limit || HOST_WIDE_INT (limit->trips) > bound)
      bound--;
  if (bound < 2 || bound > largest_bound)
    return std::nullopt;
  /* An array is made as long as the longest run, which tends to be the usual
     one, unless the loop around it runs through them all.  */
  const std::optional<loop_count> count = count_of (loop);
  const bool varies
      = count && loop_depth (loop) > 1
        && !expr_invariant_in_loop_p (loop_outer (loop), count->latch_runs);
  return usual_count{ uint64_t (bound), varies ? 1 / double (bound) : 0.5,
                      ", its bound" };
}

/* VALUE with NAME replaced by a CONSTANT, also where it follows from NAME.  */
tree
substitute (tree value, tree name, tree constant)
{
  return simplify_replace_tree (expand_simple_operations (value, name), name,
                                constant);
}

/* The one name that COUNT follows from, and the value that makes it
   LATCH_RUNS.  */
std::pair<tree, tree>
solve (tree count, uint64_t latch_runs)
{
  constexpr uint64_t longest_step = 8;
  const std::vector<tree> names = names_in (expand_simple_operations (count));
  if (names.size () != 1 || !INTEGRAL_TYPE_P (TREE_TYPE (names[0])))
    return {};
  for (uint64_t guess = longest_step * (latch_runs + 2); guess-- > 0;)
    if (tree value = build_int_cstu (TREE_TYPE (names[0]), guess),
        runs = substitute (count, names[0], value);
        tree_fits_uhwi_p (runs) && tree_to_uhwi (runs) == latch_runs
        && guess <= (latch_runs + 1) * longest_step)
      return { names[0], value };
  return {};
}

/* Gives all in REGION that follows from NAME its value for that CONSTANT.  */
void
specialise (class loop *region, tree name, tree constant)
{
  for (gimple *stmt : statements_of (region))
    for (tree input : names_read_by (stmt))
      if (tree value = defined_in (input, region)
                           ? input
                           : substitute (input, name, constant);
          TREE_CODE (value) == INTEGER_CST && !TREE_OVERFLOW (value))
        replace_uses (
            input, fold_convert (TREE_TYPE (input), value),
            [stmt] (use_operand_p use) { return USE_STMT (use) == stmt; });
}

void
make_version (class loop *region, class loop *loop, const loop_count &count,
              const usual_count &usual, bool unrolls)
{
  const uint64_t latch_runs = usual.trips - 1;
  const auto [name, constant] = solve (count.latch_runs, latch_runs);
  const bool is_solved = name && !defined_in (name, region);
  tree condition = is_solved
                       ? build2 (EQ_EXPR, boolean_type_node, name, constant)
                       : build2 (EQ_EXPR, boolean_type_node, count.latch_runs,
                                 size_int (latch_runs));
  add_alternative (region,
                   builder (loop_preheader_edge (region)).emit (condition),
                   usual.chance);
  if (is_solved)
    specialise (region, name, constant);
  edit_notes (loop).trips = trip_count::exactly (usual.trips);
  if (!unrolls)
    return;
  conceal_math_arguments (loop);
  unroll_fully ({ { loop, latch_runs,
                    trip_limit{ count.exit, latch_runs, true, usual.trips },
                    count.exit } });
}

proposal
price (class loop *region, class loop *loop, const loop_count &count,
       const usual_count &usual, cost_model &costs, const policy &rules)
{
  const core &target = rules.target;
  const auto trips = double (usual.trips);
  const cost body = costs.of_body (loop);
  const cost closing = costs.of_back_edge (loop);
  const cost start = target.arithmetic (costs.streams_in (loop) + 1);
  const bool unrolls = trips * body.size <= rules.full_threshold ({});
  const double tests = costs.summary_of (region).entries
                       / std::max (costs.summary_of (loop).entries, DBL_MIN);
  cost added = copy_of (region, costs);
  added += target.cost_of (target.test (0)).repeated (tests);

  proposal offer;
  offer.gives.of_cycles = trips * (body.cycles + closing.cycles);
  gain constant
      = forecast_all_passes (loop, costs, rules, { {}, usual.trips });
  if (unrolls)
    {
      added.size += (trips - 1) * body.size - closing.size - start.size;
      offer.gives.cycles
          = usual.chance
            * (trips * (closing.cycles + costs.of_moves (loop).cycles)
               + start.cycles);
      constant = {};
    }
  offer.gives
      = offer.gives
        + gain{ -added.cycles, double (target.bytes_for (added.size)) };
  offer.later = (constant
                 - forecast_all_passes (loop, costs, rules,
                                        { {}, usual.trips, false }))
                    .repeated (usual.chance);
  offer.text = format ("versioned%s for %" PRIu64 " iterations%s",
                       region == loop ? "" : " with the loop around it",
                       usual.trips, usual.source);
  offer.count = loop_depth (loop) - loop_depth (region);
  offer.region = region;
  offer.apply = [=] { make_version (region, loop, count, usual, unrolls); };
  return offer;
}

/* Copying the loop around it too lets promote keep its arrays in registers. */
proposals
propose_version (class loop *loop, cost_model &costs, const policy &rules)
{
  const std::optional<usual_count> usual
      = loop->inner ? std::nullopt : find_usual_count (loop);
  if (!usual)
    return {};
  const std::optional<loop_count> count = count_of (loop);
  if (!count || count->exit != single_exit (loop)
      || !exits_at_bottom (loop, count->exit))
    return refused (cause::uncounted,
                    "its trip count cannot be computed beforehand");
  if (TREE_CODE (count->latch_runs) == INTEGER_CST)
    return {};
  proposals offers{ price (loop, loop, *count, *usual, costs, rules) };
  if (class loop *outer = loop_outer (loop);
      loop_outer (outer)
      && expr_invariant_in_loop_p (outer, count->latch_runs))
    offers.push_back (price (outer, loop, *count, *usual, costs, rules));
  if (notes_on (loop).asked.version_count && offers.size () > 1)
    offers.erase (offers.begin ());
  return offers;
}

} // namespace

const reshaping version
    = { { action::version, reshaping::reach::unrolls, "not versioned: ",
          "it is no innermost loop with a run-time count, or no usual count "
          "is known; version(N) names one" },
        propose_version };

} // namespace loopcost
