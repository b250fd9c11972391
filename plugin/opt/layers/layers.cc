#include "opt/layers/layers.h"
#include "gcc/loop-notes.h"
#include "loop/addresses.h"
#include "loop/evaluator/evaluator.h"
#include "loop/limit-test.h"
#include "opt/full-unroll/apply.h"
#include "opt/rewrite/copies.h"

namespace loopcost
{
namespace
{

constexpr uint64_t most_layers = 16;

/* An innermost loop in one layer.  */
struct inner_run
{
  class loop *loop;
  /* For one entry into the nest.  */
  double entries;
  uint64_t trips;
};

/* Steps through the outer loop alone, and notes the counts that it then knows.
 */
class layer_observer : public observer
{
public:
  layer_observer (class loop *outer, const evaluator &machine,
                  cost_model &costs)
      : m_outer (outer), m_machine (machine), m_costs (costs)
  {
  }

  bool
  steps_through (const class loop *loop) const final
  {
    return loop == m_outer;
  }
  unsigned
  executed (gimple *, bool, double) final
  {
    return 0;
  }
  bool
  finished (basic_block, double) final
  {
    return true;
  }
  void entered (const class loop *loop, double) final;

  std::vector<inner_run> runs;

private:
  std::optional<int64_t> number_for (tree expression) const;
  std::optional<uint64_t> known_trips (class loop *loop) const;

  class loop *m_outer;
  const evaluator &m_machine;
  cost_model &m_costs;
  std::map<int, double> m_iterations;
};

/* What is not known may cancel, as in (start + span) - start.  */
std::optional<int64_t>
layer_observer::number_for (tree expression) const
{
  tree sum = expanded (expression);
  for (tree name : names_in (sum))
    if (const value known = m_machine.values ()[name]; known.is_number ())
      sum = simplify_replace_tree (sum, name,
                                   known.as_tree (TREE_TYPE (name)));
  return tree_fits_shwi_p (sum) ? std::optional (tree_to_shwi (sum))
                                : std::nullopt;
}

std::optional<uint64_t>
layer_observer::known_trips (class loop *loop) const
{
  edge exit = single_exit (loop);
  const gcond *test = exit ? test_ending (exit->src) : nullptr;
  if (!test || FLOAT_TYPE_P (TREE_TYPE (gimple_cond_lhs (test))))
    return std::nullopt;
  const std::optional<affine_iv> left
      = induction_of (gimple_cond_lhs (test), loop);
  const std::optional<affine_iv> right
      = induction_of (gimple_cond_rhs (test), loop);
  if (!left || !right)
    return std::nullopt;
  tree type = signed_type_for (TREE_TYPE (gimple_cond_lhs (test)));
  const auto difference = [&] (tree a, tree b) {
    return number_for (fold_build2 (MINUS_EXPR, type, fold_convert (type, a),
                                    fold_convert (type, b)));
  };
  const std::optional<int64_t> step = difference (left->step, right->step);
  const std::optional<int64_t> distance = difference (right->base, left->base);
  if (!step || !distance || *step == 0)
    return std::nullopt;
  const bool includes_limit = staying_condition (exit) == LE_EXPR
                              || staying_condition (exit) == GE_EXPR;
  const double steps = double (*distance) / double (*step);
  return uint64_t (std::max (
             includes_limit ? std::floor (steps) + 1 : std::ceil (steps), 0.0))
         + exits_at_bottom (loop, exit);
}

void
layer_observer::entered (const class loop *entered, double)
{
  class loop *loop = get_loop (cfun, entered->num);
  if (loop == m_outer)
    return;
  const double entries = loop_outer (loop) == m_outer
                             ? 1
                             : m_iterations[loop_outer (loop)->num];
  const std::optional<uint64_t> trips = known_trips (loop);
  m_iterations[loop->num]
      = entries
        * (trips ? double (*trips) : m_costs.summary_of (loop).trips.mean ());
  if (!loop->inner && trips && !m_costs.summary_of (loop).trips.is_exact)
    runs.push_back ({ loop, entries, *trips });
}

/* What RUN gains by a constant count, for one entry into the nest.  */
gain
gain_of_constant (const inner_run &run, cost_model &costs, const policy &rules)
{
  constexpr uint64_t longest_unrolled = 4;
  const core &target = rules.target;
  const cost body = costs.of_body (run.loop),
             closing = costs.of_back_edge (run.loop);
  const auto trips = double (run.trips);
  gain best = forecast_all_passes (run.loop, costs, rules, { {}, run.trips });
  const gain unrolled
      = { trips * closing.cycles
              + target.arithmetic (costs.streams_in (run.loop) + 2).cycles,
          double (target.bytes_for ((trips - 1) * body.size - closing.size)) };
  if (run.trips <= longest_unrolled && unrolled.cycles > best.cycles)
    best = unrolled;
  best.of_cycles = trips * (body.cycles + closing.cycles);
  return best.repeated (run.entries);
}

/* GCC can also count a loop such as span /= 2 by running it.  */
std::optional<trip_limit>
count_layers (class loop *outer)
{
  edge exit = single_exit (outer);
  if (!exit || steady_exits (outer).empty ())
    return std::nullopt;
  std::optional<trip_limit> limit = find_trip_limit (outer);
  if (!limit || !limit->exact)
    {
      tree runs = loop_niter_by_eval (outer, exit);
      if (!tree_fits_uhwi_p (runs))
        return std::nullopt;
      limit = { exit, tree_to_uhwi (runs), true,
                tree_to_uhwi (runs) + exits_at_bottom (outer, exit) };
    }
  return limit->trips >= 2 && limit->trips <= most_layers ? limit
                                                          : std::nullopt;
}

std::vector<inner_run>
observe_layers (class loop *outer, cost_model &costs)
{
  const loop_forest forest (cfun);
  if (!forest.is_orderly (outer))
    return {};
  const local_constants locals (cfun);
  const float_dependence floats (cfun);
  evaluator machine (forest, locals, floats);
  layer_observer watcher (outer, machine, costs);
  if (machine.run (outer, watcher, evaluator::steps_for_a_nest)
      != evaluator::outcome::complete)
    return {};
  return watcher.runs;
}

/* What the inner loops gain by run-time counts, whose code all layers share.
 */
gain
gain_without_layers (const std::vector<inner_run> &runs, cost_model &costs,
                     const policy &rules)
{
  gain all;
  std::map<int, double> bytes;
  for (const inner_run &run : runs)
    {
      const gain gives = forecast_all_passes (run.loop, costs, rules,
                                              { {}, run.trips, false });
      double &spent = bytes[run.loop->num];
      all = all
            + gain{ gives.cycles * run.entries,
                    std::max (gives.bytes - spent, 0.0) };
      spent = std::max (spent, gives.bytes);
    }
  return all;
}

bool
has_uncounted_loop (class loop *outer)
{
  for (class loop *inner : loops_list (cfun, LI_ONLY_INNERMOST, outer))
    if (const std::optional<trip_limit> limit = find_trip_limit (inner);
        !limit || !limit->exact)
      return true;
  return false;
}

proposals
propose_layers (class loop *outer, cost_model &costs, const policy &rules)
{
  const std::optional<trip_limit> limit
      = outer->inner ? count_layers (outer) : std::nullopt;
  if (!limit || !has_uncounted_loop (outer))
    return {};
  const std::vector<inner_run> runs = observe_layers (outer, costs);
  proposal offer;
  double whole_size = 0;
  for (const inner_run &run : runs)
    {
      const gain gives = gain_of_constant (run, costs, rules);
      offer.later = offer.later + gives;
      offer.gives.of_cycles += gives.of_cycles;
      whole_size
          += run.entries * double (run.trips) * costs.of_body (run.loop).size;
    }
  /* The pass for nests weighs unrolling all of a small one.  */
  const bool is_asked = notes_on (outer).asked.layers == switch_clause::force;
  if (runs.empty () || (whole_size <= rules.full_threshold ({}) && !is_asked))
    return {};

  offer.later = offer.later - gain_without_layers (runs, costs, rules);
  offer.gives.cycles
      = double (limit->trips) * costs.of_back_edge (outer).cycles;
  offer.gives.bytes = double (rules.target.bytes_for (
      double (limit->trips - 1) * copy_of (outer, costs).size));
  offer.text = format ("copied for each of its %" PRIu64
                       " iterations, which makes the inner counts constant",
                       limit->trips);
  offer.summary = costs.summary_of (outer).taking (offer.gives.of_cycles);
  offer.region = outer;
  offer.apply = [=] {
    conceal_math_arguments (outer);
    unroll_fully ({ { outer, limit->latch_runs, limit, limit->exit } });
  };
  return { offer };
}

} // namespace

const reshaping layers = { { action::layers, reshaping::reach::unrolls,
                             "not copied for its layers: ",
                             "it is no loop of 2 to 16 iterations that fix "
                             "the counts of its inner loops" },
                           propose_layers };

} // namespace loopcost
