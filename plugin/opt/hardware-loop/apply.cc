#include "opt/hardware-loop/apply.h"
#include "loop/shape.h"
#include "opt/hardware-loop/propose.h"
#include "opt/rewrite/emit.h"

namespace loopcost
{
namespace
{

/* No variable of the source can have this name.  */
const char *const counter_name = "hwloop.counter";

/* The anchor's operands.  */
enum held
{
  held_trips,
  held_endless_left,
  held_endless_right
};

tree
held_value (const gasm *anchor, held index)
{
  return TREE_VALUE (gimple_asm_input_op (anchor, index));
}

void
add_phi (tree result, edge entry, tree on_entry, edge back, tree on_back)
{
  gphi *phi = create_phi_node (result, entry->dest);
  add_phi_arg (phi, on_entry, entry, UNKNOWN_LOCATION);
  add_phi_arg (phi, on_back, back, UNKNOWN_LOCATION);
}

void
count_down (class loop *loop, edge exit, gcond *test, tree first)
{
  tree type = TREE_TYPE (first);
  tree before = make_temp_ssa_name (type, nullptr, counter_name);
  tree after = make_temp_ssa_name (type, nullptr, counter_name);
  gassign *step = gimple_build_assign (after, PLUS_EXPR, before,
                                       build_all_ones_cst (type));
  gimple_set_location (step, gimple_location (test));
  gimple_stmt_iterator at = gsi_for_stmt (test);
  gsi_insert_before (&at, step, GSI_SAME_STMT);

  gimple_cond_set_condition (test,
                             exit->flags & EDGE_TRUE_VALUE ? EQ_EXPR : NE_EXPR,
                             after, build_zero_cst (type));
  update_stmt (test);
  add_phi (before, loop_preheader_edge (loop), first, loop_latch_edge (loop),
           after);
}

/* The edges of the loop that runs the rounds.  */
struct outer_edges
{
  edge entry;
  edge back;
  /* The block that decides on another round.  It has no test yet.  */
  basic_block decider;
};

outer_edges
wrap_in_loop (class loop *loop, edge exit)
{
  free_dominance_info (CDI_DOMINATORS);
  basic_block header = split_edge (loop_preheader_edge (loop));
  edge entry = single_pred_edge (header);
  split_edge (single_succ_edge (header));

  basic_block decider = split_edge (exit);
  edge leave = single_succ_edge (decider);
  basic_block latch = create_empty_bb (decider);
  add_bb_to_loop (latch, decider->loop_father);
  edge again = make_edge (decider, latch, EDGE_TRUE_VALUE);
  again->probability = profile_probability::very_unlikely ();
  leave->flags = (leave->flags & ~EDGE_FALLTHRU) | EDGE_FALSE_VALUE;
  leave->probability = again->probability.invert ();
  latch->count = again->count ();
  return { entry, make_single_succ_edge (latch, header, EDGE_FALLTHRU),
           decider };
}

/* A new round goes on with the values that the back edge would have had.  The
   latch is empty, so the exit has them all.  */
void
carry_values (class loop *loop, const outer_edges &outer)
{
  edge entry = loop_preheader_edge (loop);
  for (gphi_iterator at = gsi_start_phis (loop->header); !gsi_end_p (at);
       gsi_next (&at))
    {
      gphi *phi = at.phi ();
      tree carried = copy_ssa_name (gimple_phi_result (phi));
      add_phi (carried, outer.entry, PHI_ARG_DEF_FROM_EDGE (phi, entry),
               outer.back,
               PHI_ARG_DEF_FROM_EDGE (phi, loop_latch_edge (loop)));
      SET_PHI_ARG_DEF (phi, entry->dest_idx, carried);
    }
}

void
restart_if (const outer_edges &outer, tree_code code, tree left, tree right)
{
  gimple_stmt_iterator at = gsi_last_bb (outer.decider);
  gsi_insert_after (
      &at, gimple_build_cond (code, left, right, NULL_TREE, NULL_TREE),
      GSI_NEW_STMT);
}

/* Run TRIPS off in rounds of at most ROUND.  Returns the count of a round.  */
tree
count_rounds (const outer_edges &outer, tree trips, uint64_t round)
{
  tree wide = TREE_TYPE (trips);
  tree type = counter_type ();
  tree rest = make_ssa_name (wide, gimple_build_nop ());
  gimple_seq code = nullptr;
  tree count = gimple_convert (&code, type, rest);
  count = gimple_build (&code, PLUS_EXPR, type, count,
                        build_all_ones_cst (type));
  count = gimple_build (&code, BIT_AND_EXPR, type, count,
                        build_int_cstu (type, round - 1));
  count = gimple_build (&code, PLUS_EXPR, type, count, build_one_cst (type));
  tree less = gimple_build (&code, MINUS_EXPR, wide, rest,
                            gimple_convert (&code, wide, count));
  add_phi (rest, outer.entry, trips, outer.back, less);
  gimple_stmt_iterator at = gsi_after_labels (outer.entry->dest);
  gsi_insert_seq_before (&at, code, GSI_SAME_STMT);
  restart_if (outer, NE_EXPR, less, build_zero_cst (wide));
  return count;
}

/* Any count will do for the later rounds of an endless loop.  */
tree
count_endlessly (const outer_edges &outer, const pending_counter &pending)
{
  tree count = make_ssa_name (counter_type ());
  add_phi (count, outer.entry, held_value (pending.anchor, held_trips),
           outer.back, build_one_cst (counter_type ()));
  restart_if (outer, pending.endless,
              held_value (pending.anchor, held_endless_left),
              held_value (pending.anchor, held_endless_right));
  return count;
}

} // namespace

pending_counter
compute_count (class loop *loop, edge exit, const hardware_count &count)
{
  pending_counter pending;
  pending.round = count.round;
  std::vector<tree> values = { count.trips };
  if (count.endless)
    {
      pending.endless = TREE_CODE (count.endless);
      values.push_back (TREE_OPERAND (count.endless, 0));
      values.push_back (TREE_OPERAND (count.endless, 1));
    }

  gimple_seq code = nullptr;
  wrapping_emitter emitter (&code);
  vec<tree, va_gc> *inputs = nullptr;
  for (tree value : values)
    vec_safe_push (inputs, asm_operand ("g", emitter.emit (value)));
  pending.anchor
      = gimple_build_asm_vec ("", inputs, nullptr, nullptr, nullptr);
  gimple_asm_set_volatile (pending.anchor, true);
  gimple_seq_add_stmt (&code, pending.anchor);
  gsi_insert_seq_on_edge_immediate (loop_preheader_edge (loop), code);
  pending.test = test_ending (exit->src);
  return pending;
}

void
install_counter (class loop *loop, const pending_counter &pending)
{
  basic_block block = gimple_bb (pending.test);
  edge exit
      = EDGE_SUCC (block, !loop_exit_edge_p (loop, EDGE_SUCC (block, 0)));
  tree count = held_value (pending.anchor, held_trips);
  gimple_stmt_iterator anchor = gsi_for_stmt (pending.anchor);
  /* GCC would make a flag of a counter that has only two values.  */
  if (tree_fits_uhwi_p (count) && tree_to_uhwi (count) == 2)
    count = conceal (count, &anchor);
  if (pending.restarts ())
    {
      const outer_edges outer = wrap_in_loop (loop, exit);
      carry_values (loop, outer);
      count = pending.round ? count_rounds (outer, count, pending.round)
                            : count_endlessly (outer, pending);
      exit = single_pred_edge (outer.decider);
    }
  count_down (loop, exit, pending.test, count);
  gsi_remove (&anchor, true);
}

bool
latch_tests_counter (const class loop *loop)
{
  edge exit = loop->latch ? latch_exit (loop) : nullptr;
  const gcond *test = exit ? test_ending (exit->src) : nullptr;
  if (!test)
    return false;
  tree tested = gimple_cond_lhs (test);
  return TREE_CODE (tested) == SSA_NAME
         && SSA_NAME_IDENTIFIER (tested) == get_identifier (counter_name);
}

} // namespace loopcost
