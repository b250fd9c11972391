#include "passes/unroll.h"
#include "analysis/policy.h"
#include "analysis/type-puns.h"
#include "loop-notes.h"
#include "passes/limits.h"
#include "report/report.h"
#include "transform/partial-unroll.h"

namespace loopcost
{
namespace
{

/* The vectoriser leaves epilogues and a scalar version beside a loop, which
   all share its notes.  They are not loops of the user's.  */
std::vector<class loop *>
loops_to_consider (function *fun, const policy &rules)
{
  std::vector<class loop *> loops;
  std::unordered_map<const loop_notes *, class loop *> vectorized;
  for (class loop *loop : loops_list (fun, 0))
    {
      const loop_notes &notes = notes_on (loop);
      const bool asked
          = rules.request_for (notes.asked).kind != unroll_clause::none;
      if (notes.removed || notes.unroll_settled
          || (!asked && (loop->inner || notes.rewritten || loop->unroll)))
        continue;
      loops.push_back (loop);
      if (has_vector_code (loop))
        {
          class loop *&main = vectorized[&notes];
          if (!main || loop->num < main->num)
            main = loop;
        }
    }
  loops.erase (std::remove_if (loops.begin (), loops.end (),
                               [&] (class loop *loop) {
                                 const auto main
                                     = vectorized.find (&notes_on (loop));
                                 return main != vectorized.end ()
                                        && main->second != loop;
                               }),
               loops.end ());
  /* Inner loops first, since they add to the size of those around them.  */
  std::sort (loops.begin (), loops.end (), [] (class loop *a, class loop *b) {
    return std::pair (loop_depth (b), a->num)
           < std::pair (loop_depth (a), b->num);
  });
  return loops;
}

unsigned
run_unroll (function *fun)
{
  const policy rules = current_policy ();
  cost_model costs (rules.target);
  const type_puns puns (fun);
  std::vector<partial_unroll> chosen;
  std::unordered_map<const class loop *, double> growth_inside;
  for (class loop *loop : loops_to_consider (fun, rules))
    {
      rolled_loop found = analyze_rolled_loop (loop, costs);
      found.facts.hazard = puns.hazard_in (loop);
      found.facts.size += growth_inside[loop];
      unroll_plan plan = plan_unroll_count (found.facts, rules);
      if (admit (plan.choice, loop, found.facts.heat.weight))
        {
          chosen.push_back ({ loop, found.count, plan.count, plan.ending });
          for (class loop *outer = loop_outer (loop); outer;
               outer = loop_outer (outer))
            growth_inside[outer] += double (plan.choice.bytes_added)
                                    / rules.target.bytes_per_instruction;
        }
      report (notes_on (loop).location, plan.choice);
    }
  if (options.dry_run || chosen.empty ())
    return 0;
  unroll_partly (chosen);
  return TODO_cleanup_cfg;
}

} // namespace

const pass_definition unroll_pass
    = { "loopcost-unroll", GIMPLE_PASS, [] { return options.unroll; },
        run_unroll };

} // namespace loopcost
