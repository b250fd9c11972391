#include "gcc/loop-scope.h"
#include "options.h"

namespace loopcost
{

loop_scope::loop_scope ()
{
  loop_optimizer_init (LOOPS_NORMAL | LOOPS_HAVE_RECORDED_EXITS);
  scev_initialize ();
  if (!options.dry_run)
    return;
  for (class loop *loop : loops_list (cfun, 0))
    {
      recorded_bounds &saved = m_bounds.emplace_back ();
      saved.loop = loop;
      if (widest_int bound; get_max_loop_iterations (loop, &bound))
        saved.upper = bound;
      if (widest_int bound; get_likely_max_loop_iterations (loop, &bound))
        saved.likely = bound;
      if (widest_int bound;
          loop->any_estimate && get_estimated_loop_iterations (loop, &bound))
        saved.estimate = bound;
    }
}

loop_scope::~loop_scope ()
{
  for (const auto &[loop, upper, likely, estimate] : m_bounds)
    {
      loop->any_upper_bound = loop->any_likely_upper_bound = loop->any_estimate
          = false;
      if (upper)
        record_niter_bound (loop, *upper, /*realistic=*/false, /*upper=*/true);
      if (likely)
        record_niter_bound (loop, *likely, /*realistic=*/false,
                            /*upper=*/false);
      if (estimate)
        record_niter_bound (loop, *estimate, /*realistic=*/true,
                            /*upper=*/false);
    }
  scev_finalize ();
  loop_optimizer_finalize ();
}

/* A header with several ways in or back gets a block to merge them.  From -O2
   on, cunrolli would make that block next; at -O1 it would show in the output
   of a dry run.  */
bool
has_loops_for_early_pass (function *fun)
{
  if (options.dry_run && optimize < 2)
    for (class loop *loop : loops_list (fun, 0))
      if (loop->header && EDGE_COUNT (loop->header->preds) > 2)
        return false;
  return number_of_loops (fun) > 1;
}

} // namespace loopcost
