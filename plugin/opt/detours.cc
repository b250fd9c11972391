#include "opt/detours.h"
#include "gcc/borrowed-flags.h"
#include "gcc/loop-notes.h"
#include "gcc/pass.h"
#include "gcc/rtl-loops.h"
#include "loop/floating-point.h"
#include "loop/shape.h"
#include "machine/target.h"
#include "opt/limits.h"
#include "opt/rewrite/emit.h"
#include "opt/rewrite/wrapping-phis.h"

namespace loopcost
{
namespace
{

borrowed_flags until_function_ends;

/* Loop distribution would make a call of memcpy from a loop that copies, if
   only its table.  It passes over a loop whose count is noted as unknown.  */
template <bool hide>
unsigned
hide_copy_loops (function *fun)
{
  for (class loop *loop : loops_list (fun, LI_ONLY_INNERMOST))
    if (has_notes (loop) && notes_on (loop).stays_in_line)
      loop->nb_iterations = hide ? chrec_dont_know : NULL_TREE;
  return 0;
}

/* A closed form or a copy can show GCC the distance that it then miscounts. */
unsigned
hide_false_counts (function *fun)
{
  make_early_wraps_unsigned ();
  for (class loop *loop : loops_list (fun, 0))
    for (edge exit : get_loop_exit_edges (loop))
      if (tree_niter_desc found;
          number_of_iterations_exit_assumptions (loop, exit, &found, nullptr)
          && is_miscounted (exit, found))
        {
          gcond *test = test_ending (exit->src);
          gimple_stmt_iterator at = gsi_for_stmt (test);
          gimple_cond_set_lhs (test, conceal (gimple_cond_lhs (test), &at));
          update_stmt (test);
          loop->nb_iterations = NULL_TREE;
        }
  return 0;
}

/* Whether PHI is a floating-point sum that takes several terms a trip.  */
bool
is_chained_float_sum (gimple *phi, class loop *loop)
{
  tree sum = gimple_phi_result (phi);
  tree next = PHI_ARG_DEF_FROM_EDGE (phi, loop_latch_edge (loop));
  if (!FLOAT_TYPE_P (TREE_TYPE (sum)) || !defined_in (next, loop))
    return false;
  const gassign *last = dyn_cast<gassign *> (SSA_NAME_DEF_STMT (next));
  return last
         && (gimple_assign_rhs_code (last) == PLUS_EXPR
             || gimple_assign_rhs_code (last) == MINUS_EXPR)
         && gimple_assign_rhs1 (last) != sum
         && gimple_assign_rhs2 (last) != sum;
}

/* Copies of a body make such a chain.  The vectoriser may then add its terms
   in the order of their addresses, which rounds differently.  */
unsigned
keep_sums_in_order (function *fun)
{
  if (!flag_associative_math)
    for (class loop *loop : loops_list (fun, LI_ONLY_INNERMOST))
      for (gimple *stmt : statements_of (loop->header))
        if (is_a<gphi *> (stmt) && is_chained_float_sum (stmt, loop))
          loop->dont_vectorize = true;
  return 0;
}

/* IRA's add_store_equivs notes that a value which is stored once may be
   spilled to where it is stored, and LRA then deletes that store as done.  But
   by then LRA may have split it in two, as it does when an MVE store cannot
   take the address: a copy into a new register, and a store of that.  It is
   the copy that goes, and garbage is stored.  Without the note, the value is
   spilled to the stack like any other.  */
unsigned
forget_store_equivalences (function *)
{
  for (int number = FIRST_PSEUDO_REGISTER; number < ira_reg_equiv_len;
       number++)
    {
      ira_reg_equiv_s &equivalence = ira_reg_equiv[number];
      if (!equivalence.defined_p || !equivalence.memory
          || !equivalence.init_insns
          || !target_back_end ().splits_stores_of (
              GET_MODE (equivalence.memory)))
        continue;
      rtx set = single_set (equivalence.init_insns->insn ());
      if (set && MEM_P (SET_DEST (set)))
        equivalence.defined_p = false;
    }
  /* The collector cannot see what IRA keeps for LRA.  */
  return TODO_do_not_ggc_collect;
}

/* In (int) (a + b) > 0 ? x : y, with unsigned A and B.  Combine fuses the sum
   into the select if nothing else uses it, as in the last copy of a loop.  */
void
separate_sum (rtx_insn *select)
{
  rtx set = single_set (select), choice = SET_SRC (set);
  rtx test = XEXP (choice, 0);
  const machine_mode mode = GET_MODE (SET_DEST (set));
  start_sequence ();
  rtx sum = force_reg (mode, copy_rtx (XEXP (test, 0)));
  emit_move_insn (
      SET_DEST (set),
      emit_conditional_move (gen_reg_rtx (mode),
                             { GET_CODE (test), sum, const0_rtx, mode },
                             XEXP (choice, 1), XEXP (choice, 2), mode, false));
  rtx_insn *apart = get_insns ();
  end_sequence ();
  emit_insn_before_setloc (apart, select, INSN_LOCATION (select));
  delete_insn (select);
}

unsigned
separate_sums (function *fun)
{
  basic_block block;
  FOR_EACH_BB_FN (block, fun)
  for (rtx_insn *insn : instructions_of (block))
    if (target_back_end ().misjudges_sum (insn))
      separate_sum (insn);
  return 0;
}

/* Such a load is two instructions, for which GCC may reckon the length of one,
   and so put a branch out of range.  It reckons another for a blank asm.  */
unsigned
pad_vector_loads (function *)
{
  constexpr int one_instruction = 4;
  for (rtx_insn *insn = get_insns (); insn; insn = NEXT_INSN (insn))
    if (target_back_end ().loads_vector_from_pool (insn)
        && get_attr_length (insn) == one_instruction)
      emit_insn_after_noloc (
          gen_rtx_ASM_INPUT_loc (VOIDmode, " ", BUILTINS_LOCATION), insn,
          nullptr);
  return 0;
}

/* Arm's conditional execution takes a short arm of a test only if the test,
   the arm and the join follow each other, as they do in the source.  A loop
   that is gone can leave its successor's test somewhere else.  */
unsigned
adjoin_arms (function *fun)
{
  if (const core target = target_core ();
      !target.has_select || target.kind != pipeline::family::microcontroller)
    return 0;
  for (basic_block test : blocks_in_order (fun))
    for (edge way : test->succs)
      if (basic_block arm = way->dest;
          test_ending (test) && single_pred_p (arm) && single_succ_p (arm)
          && single_succ (arm) == other_edge (way)->dest
          && single_succ (arm)->loop_father == test->loop_father
          && arm->prev_bb != test)
        {
          move_block_after (arm, test);
          move_block_after (single_succ (arm), arm);
        }
  return 0;
}

void
forget_detours (void *, void *)
{
  until_function_ends.give_back ();
}

} // namespace

void
keep_floats_scalar (class loop *loop)
{
  if (!target_core ().vectors_flush_denormals || !computes_floats (loop))
    return;
  until_function_ends.clear (flag_tree_slp_vectorize);
  for (; loop_outer (loop); loop = loop_outer (loop))
    loop->dont_vectorize = true;
}

/* Of GCC's two ways to count, the second keeps closer to the order of the
   source.  */
void
schedule_within_registers ()
{
  constexpr int model_algorithm = 2;
  until_function_ends.set (flag_sched_pressure, 1);
  until_function_ends.set (param_sched_pressure_algorithm, model_algorithm);
}

void
register_detours (const char *plugin_name)
{
  add_pass ({ "loopcost-false-counts", GIMPLE_PASS, function_is_changed,
              hide_false_counts },
            PASS_POS_INSERT_AFTER, "loopinit");
  add_pass ({ "loopcost-sum-order", GIMPLE_PASS, function_is_changed,
              keep_sums_in_order },
            PASS_POS_INSERT_AFTER, "loopinit");
  add_pass ({ "loopcost-hide-copies", GIMPLE_PASS, function_is_changed,
              hide_copy_loops<true> },
            PASS_POS_INSERT_BEFORE, "ldist");
  add_pass ({ "loopcost-show-copies", GIMPLE_PASS, function_is_changed,
              hide_copy_loops<false> },
            PASS_POS_INSERT_AFTER, "ldist");
  add_pass (
      { "loopcost-adjoin", GIMPLE_PASS, function_is_changed, adjoin_arms },
      PASS_POS_INSERT_AFTER, "optimized");
  add_pass ({ "loopcost-sums", RTL_PASS, function_is_changed, separate_sums },
            PASS_POS_INSERT_AFTER, "combine");
  add_pass ({ "loopcost-spills", RTL_PASS, function_is_changed,
              forget_store_equivalences },
            PASS_POS_INSERT_BEFORE, "reload");
  add_pass (
      { "loopcost-lengths", RTL_PASS, function_is_changed, pad_vector_loads },
      PASS_POS_INSERT_BEFORE, "shorten");
  register_callback (plugin_name, PLUGIN_ALL_PASSES_END, forget_detours,
                     nullptr);
}

} // namespace loopcost
