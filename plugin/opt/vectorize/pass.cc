#include "opt/vectorize/pass.h"
#include "choose/vectorize-plan.h"
#include "gcc/borrowed-flags.h"
#include "gcc/loop-notes.h"
#include "loop/shape.h"
#include "loop/type-puns.h"
#include "opt/current-policy.h"
#include "opt/limits.h"
#include "opt/vectorize/propose.h"
#include "report/report.h"

namespace loopcost
{
namespace
{

/* GCC has a second cost model for the loops of OpenMP's simd construct, which
   it knows by force_vectorize.  That flag promises nothing about dependences,
   so chosen loops can borrow it while the vectoriser runs.  */
void
borrow_cost_model (borrowed_flags &flags)
{
  flags.set (flag_simd_cost_model, VECT_COST_MODEL_CHEAP);
  flags.clear (warn_openmp_simd);
  /* A second, narrower vector loop costs more bytes than it is worth.  Where
     GCC's own choices can have one, they keep it.  */
  if (!gcc_o2_allows_epilogues)
    flags.clear (param_vect_epilogues_nomask);
}

struct marked_loop
{
  loop_notes *notes;
  decision choice;
  /* What the budget was charged, before any trial.  */
  double estimated_bytes;
};

borrowed_flags borrowed;
std::vector<marked_loop> marked_loops;

/* A vectorised loop is unrolled only on request.  */
void
settle (loop_notes &notes)
{
  notes.unroll_settled |= current_policy ().request_for (notes.asked).kind
                              == unroll_clause::none
                          && options.unroll_partial != switch_mode::on
                          && options.unroll_runtime != switch_mode::on;
}

unsigned
choose_vectors (function *fun)
{
  /* Real simd loops keep their own cost model.  */
  if (fun->has_force_vectorize_loops)
    return 0;
  const policy rules = current_policy ();
  cost_model costs (rules.target);
  const type_puns puns (fun);
  for (class loop *loop : loops_list (fun, LI_ONLY_INNERMOST))
    {
      const loop_notes &notes = notes_on (loop);
      /* A count of copies refers to the loop as -O2 would leave it.  */
      if (notes.removed || notes.is_fallback
          || (rules.request_for (notes.asked).kind == unroll_clause::count
              && notes.asked.vectorize != switch_clause::force))
        continue;
      vectorize_facts facts = analyze_for_vectors (loop, costs);
      facts.hazard = puns.hazard_in (loop);
      std::optional<decision> choice = plan_vectorization (facts, rules);
      if (!choice)
        continue;
      const double bytes = choice->change.gives.bytes;
      if (!admit (*choice, loop, facts.summary))
        report (notes.location, *choice);
      else if (choice->change.what == action::keep_scalar)
        {
          report (notes.location, *choice);
          loop->dont_vectorize = !options.dry_run;
        }
      else if (options.dry_run)
        {
          report (notes.location, *choice);
          settle (edit_notes (loop));
        }
      else
        {
          loop->force_vectorize = true;
          edit_notes (loop).is_for_vectors = true;
          marked_loops.push_back ({ &edit_notes (loop), *choice, bytes });
        }
    }
  if (!marked_loops.empty ())
    borrow_cost_model (borrowed);
  return 0;
}

unsigned
confirm_vectors (function *fun)
{
  if (marked_loops.empty ())
    return 0;
  borrowed.give_back ();
  std::unordered_set<const loop_notes *> vectorized;
  for (class loop *loop : loops_list (fun, 0))
    {
      loop->force_vectorize = false;
      if (!loop->inner && vector_lanes (loop))
        vectorized.insert (&notes_on (loop));
    }
  for (auto &[notes, choice, bytes] : std::exchange (marked_loops, {}))
    {
      if (vectorized.count (notes))
        settle (*notes);
      else
        {
          choice.unmet_request = choice.is_asked;
          choice.overruled_by.clear ();
          code_budget.refund (int64_t (bytes));
          choice.decline ("not vectorised: ",
                          { cause::gcc_declined,
                            "GCC's vectoriser declined it; "
                            "-fopt-info-vec-missed tells why" });
        }
      report (notes->location, choice);
    }
  return 0;
}

} // namespace

const pass_definition choose_vectors_pass
    = { "loopcost-vectorize", GIMPLE_PASS, may_choose_vectorization,
        choose_vectors };
const pass_definition confirm_vectors_pass
    = { "loopcost-vectorized", GIMPLE_PASS, may_choose_vectorization,
        confirm_vectors };

} // namespace loopcost
