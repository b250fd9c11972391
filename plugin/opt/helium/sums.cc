/* Sums that are written out, or that unrolling has left so.  */

#include "choose/chooser.h"
#include "loop/vectors/terms.h"
#include "opt/helium/emit.h"
#include "opt/helium/helium.h"

namespace loopcost
{
namespace
{

struct vector_run
{
  term_run terms;
  vector_code code;
  gain gives;
};

struct vector_sum
{
  flat_sum sum;
  std::vector<vector_run> runs;
};

/* What scalar code spends on TERMS.  Values that it keeps from before its loop
   take more registers than there are, and come back from the stack.  */
cost
scalar_cost (const term_run &terms, const flat_sum &sum, class loop *loop,
             cost_model &costs)
{
  std::vector<tree> kept;
  for (size_t i = 0; i < sum.addends.size (); i++)
    if (!std::count (terms.addends.begin (), terms.addends.end (), i))
      kept.push_back (sum.addends[i].value);
  terms.job.for_each_formula ([&] (const formula *x) {
    if (x->what == formula::kind::uniform)
      kept.push_back (x->value);
  });
  cost saved, additions;
  for (gimple *stmt : freed_with ({ sum.root }, kept))
    (std::count (sum.links.begin (), sum.links.end (), stmt) ? additions
                                                             : saved)
        += costs.in_loop (stmt);
  saved += additions.times (double (terms.addends.size ())
                            / double (sum.addends.size ()));
  double outside = 0;
  for (const size_t number : terms.job.order)
    for (gimple *load : terms.job.accesses[number].statements)
      outside += !within (loop_containing_stmt (load), loop);
  if (outside > 0)
    {
      const double spilled = std::min (
          outside, costs.target ().spilled (cost_model::live_values (loop)));
      saved += costs.target ().cost_of ({ { op_kind::load, spilled } });
      saved.size += outside + spilled;
    }
  return saved;
}

/* The ways to do one group of terms, in any of its LAYOUTS.  */
std::vector<vector_run>
price_runs (const std::vector<term_run> &layouts, const flat_sum &sum,
            cost_model &costs)
{
  basic_block block = gimple_bb (sum.root);
  class loop *loop = block->loop_father;
  std::vector<vector_run> runs;
  for (const term_run &terms : layouts)
    {
      std::set<size_t> pinned;
      for (const size_t number : terms.job.order)
        if (!is_current_at (terms.job.accesses[number], sum.root))
          pinned.insert (number);
      const cost scalar = scalar_cost (terms, sum, loop, costs);
      for (const unsigned bits : lane_widths)
        for (vector_code &code : ways_to_do (
                 terms.job, bits, block,
                 trip_count::exactly (terms.addends.size ()), costs, pinned))
          {
            const double size
                = scalar.size
                  - code.bytes / costs.target ().bytes_per_instruction;
            gain gives
                = gain_in (loop,
                           cost{ size, scalar.cycles - code.cycles }.repeated (
                               costs.runs_of (block, loop)),
                           {}, costs);
            gives.suits_small_code = true;
            runs.push_back ({ terms, std::move (code), gives });
          }
    }
  return runs;
}

std::optional<vector_run>
chosen_run (std::vector<vector_run> runs, const loop_summary &loop,
            const policy &rules)
{
  std::vector<gain> gains (runs.size ());
  std::transform (runs.begin (), runs.end (), gains.begin (),
                  [] (const vector_run &run) { return run.gives; });
  if (const std::optional<size_t> best
      = best_way (gains, loop.frequency (), rules))
    return std::move (runs[*best]);
  return std::nullopt;
}

void
rewrite (const vector_sum &found)
{
  std::vector<addend> terms;
  std::set<size_t> taken;
  for (const vector_run &run : found.runs)
    {
      builder code = run.code.hoisted.kept.empty ()
                         ? builder (found.sum.root)
                         : builder (split_before (found.sum.root));
      terms.push_back (
          { emit_vectors (run.code, code, gimple_location (found.sum.root))
                .reductions[0],
            run.terms.factor });
      taken.insert (run.terms.addends.begin (), run.terms.addends.end ());
    }
  /* The other terms fill the wait for those results.  */
  for (size_t i = 0; i < found.sum.addends.size (); i++)
    if (!taken.count (i))
      terms.insert (terms.begin (), found.sum.addends[i]);
  replace_sum (found.sum, terms);
}

} // namespace

std::optional<proposal>
propose_vector_sums (class loop *loop, cost_model &costs, const policy &rules)
{
  std::vector<vector_sum> sums;
  proposal offer;
  size_t terms = 0;
  for (basic_block block : own_blocks (loop))
    for (const flat_sum &sum : sums_in (block))
      {
        vector_sum found{ sum, {} };
        for (const std::vector<term_run> &layouts : runs_in (sum))
          if (std::optional<vector_run> run
              = chosen_run (price_runs (layouts, sum, costs),
                            costs.summary_of (loop), rules))
            {
              offer.gives = run->gives + offer.gives;
              terms += run->terms.addends.size ();
              found.runs.push_back (std::move (*run));
            }
        if (!found.runs.empty ())
          sums.push_back (std::move (found));
      }
  if (sums.empty ())
    return std::nullopt;
  offer.text = format ("%zu terms of ", terms)
               + counted (sums.size (), "sum", "sums")
               + " vectorised for Helium";
  offer.apply
      = [sums] { std::for_each (sums.begin (), sums.end (), rewrite); };
  return offer;
}

} // namespace loopcost
