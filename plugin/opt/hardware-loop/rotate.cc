#include "opt/hardware-loop/rotate.h"
#include "gcc/loop-notes.h"
#include "loop/shape.h"

namespace loopcost
{
namespace
{

void
take_one_from (bool known, decltype (loop::nb_iterations_estimate) &iterations)
{
  if (known && iterations != 0)
    iterations -= 1;
}

} // namespace

void
rotate_loop (class loop *loop, edge exit)
{
  free_dominance_info (CDI_DOMINATORS);
  basic_block test = loop->header;
  basic_block top = split_edge (other_edge (exit));
  edge entry = loop_preheader_edge (loop);

  initialize_original_copy_tables ();
  set_loop_copy (loop, loop_outer (loop));
  basic_block guard = duplicate_block (test, entry, entry->src);
  flush_pending_stmts (entry);
  add_phi_args_after_copy (&guard, 1, nullptr);
  free_original_copy_tables ();

  loop->header = top;
  loop->latch = split_edge (find_edge (test, top));
  split_edge (find_edge (guard, top));

  /* The guard has taken the first of the tests.  */
  edit_notes (loop).header_runs -= 1;
  take_one_from (loop->any_upper_bound, loop->nb_iterations_upper_bound);
  take_one_from (loop->any_likely_upper_bound,
                 loop->nb_iterations_likely_upper_bound);
  take_one_from (loop->any_estimate, loop->nb_iterations_estimate);
}

void
finish_loop_surgery ()
{
  free_dominance_info (CDI_DOMINATORS);
  calculate_dominance_info (CDI_DOMINATORS);
  loops_state_set (LOOPS_NEED_FIXUP);
  fix_loop_structure (nullptr);
  free_numbers_of_iterations_estimates (cfun);
  scev_reset ();
  update_ssa (TODO_update_ssa);
  rewrite_into_loop_closed_ssa (nullptr, TODO_update_ssa);
}

} // namespace loopcost
