#include "opt/full-unroll/apply.h"
#include "opt/rewrite/copies.h"

namespace loopcost
{
namespace
{

/* The copies go in front of the loop, which stays as the last of them.  Each
   keeps its exit tests until they fold, so an inner loop whose count varies
   with the outer one can simply be copied for its longest run.  */
void
peel (const full_unroll &plan)
{
  const bool exact = plan.limit && plan.limit->exact;
  const bool every_copy_runs
      = exact && single_exit (plan.loop) && plan.loop->num_nodes <= 2;
  if (!every_copy_runs)
    silence_access_warnings (plan.loop);

  /* Only the last copy is expected to leave by a counted exit.  */
  edge exit = exact ? plan.limit->exit : plan.counted_exit;
  std::vector<bool> stays (plan.latch_runs + 1, exit != nullptr);
  stays[0] = false;
  const std::vector<edge> untaken
      = copy_body (plan.loop, loop_preheader_edge (plan.loop), exit, stays);
  if (exact)
    for (edge never : untaken)
      force_branch (other_edge (never));
  if (plan.limit && plan.latch_runs == plan.limit->latch_runs)
    force_branch (plan.limit->exit);
}

void
cut_back_edge (class loop *loop)
{
  basic_block stub = split_edge (loop_latch_edge (loop));
  gcall *end
      = gimple_build_call (builtin_decl_explicit (BUILT_IN_UNREACHABLE), 0);
  gimple_call_set_ctrl_altering (end, true);
  gimple_stmt_iterator position = gsi_last_bb (stub);
  gsi_insert_after (&position, end, GSI_NEW_STMT);
}

} // namespace

void
unroll_fully (const std::vector<full_unroll> &loops)
{
  for_each_level (loops, [] (const full_unroll &plan) {
    peel (plan);
    cut_back_edge (plan.loop);
  });
  loops_state_set (LOOPS_NEED_FIXUP);
}

} // namespace loopcost
