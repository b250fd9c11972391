#include "opt/hardware-loop/doloop.h"
#include "loop/shape.h"
#include "opt/hardware-loop/propose.h"

namespace loopcost
{
namespace
{

/* The doloop pass takes fewer for a loss.  */
constexpr int convincing_iterations = 3;

/* The doloop pass reads this cache in preference to its own analysis.  */
niter_desc *
blank_description (class loop *loop)
{
  free_simple_loop_desc (loop);
  loop->simple_loop_desc = ggc_cleared_alloc<niter_desc> ();
  return loop->simple_loop_desc;
}

/* If EXIT is taken when a counter that falls by one reaches a constant: how
   often it is passed.  GCC would find the same, but would go on to expand
   the count into the computation that it came from.  */
rtx
passes_of_counter (class loop *loop, edge exit)
{
  rtx_insn *jump = BB_END (exit->src);
  if (!any_condjump_p (jump) || !onlyjump_p (jump))
    return NULL_RTX;
  rtx_insn *comparison = nullptr;
  rtx test = get_condition (jump, &comparison, false, false);
  const rtx_code expected = exit->flags & EDGE_FALLTHRU ? NE : EQ;
  if (!test || GET_CODE (test) != expected || !CONST_INT_P (XEXP (test, 1))
      || GET_MODE (XEXP (test, 0)) != Pmode)
    return NULL_RTX;

  rtx_iv counter;
  iv_analysis_loop_init (loop);
  if (!iv_analyze (comparison, Pmode, XEXP (test, 0), &counter)
      || counter.step != constm1_rtx || counter.first_special
      || counter.mode != Pmode || counter.extend_mode != Pmode)
    return NULL_RTX;
  return simplify_gen_binary (MINUS, Pmode, counter.base, XEXP (test, 1));
}

/* GCC reuses the old counter, which is a constant when it leaves by EXIT, for
   that constant.  Setting it again there lets its steps in the loop die.  */
void
free_old_counter (edge exit)
{
  rtx test = get_condition (BB_END (exit->src), nullptr, false, true);
  if (!test || !REG_P (XEXP (test, 0)) || !CONST_INT_P (XEXP (test, 1))
      || GET_CODE (test) != (exit->flags & EDGE_FALLTHRU ? NE : EQ)
      || !REGNO_REG_SET_P (df_get_live_in (exit->dest),
                           REGNO (XEXP (test, 0))))
    return;
  start_sequence ();
  emit_move_insn (XEXP (test, 0), XEXP (test, 1));
  rtx_insn *move = get_insns ();
  end_sequence ();
  emit_insn_after (move, BB_END (split_edge (exit)));
}

/* The instructions that load OPERAND CODE CONSTANT into the counter.  */
rtx_insn *
load_counter (const hardware_loop_target &target, rtx_code code, rtx operand,
              uint64_t constant)
{
  const machine_mode mode = GET_MODE (operand);
  rtx value = simplify_gen_binary (code, mode, operand,
                                   gen_int_mode (constant, mode));
  start_sequence ();
  emit_insn (target.loop_start_pattern (
      force_reg (mode, force_operand (value, NULL_RTX))));
  rtx_insn *insns = get_insns ();
  end_sequence ();
  return insns;
}

} // namespace

const char *
find_counter_conflict (class loop *loop, const hardware_loop_target &target)
{
  const unsigned number = target.counter_register ();
  if (REGNO_REG_SET_P (df_get_live_in (loop->header), number))
    return "the counter's register holds another value";
  for (basic_block block : blocks_of (loop))
    {
      rtx_insn *insn;
      FOR_BB_INSNS (block, insn)
      {
        if (CALL_P (insn))
          return "an operation in the body became a call";
        if (NONDEBUG_INSN_P (insn)
            && (targetm.invalid_within_doloop (insn)
                || refers_to_regno_p (number, PATTERN (insn))
                || reg_set_p (regno_reg_rtx[number], insn)))
          return "an instruction in the body uses the counter's register";
      }
    }
  return nullptr;
}

bool
offer_to_doloop (class loop *loop, bool any_exit)
{
  edge exit = latch_exit (loop);
  if (rtx passes = exit ? passes_of_counter (loop, exit) : NULL_RTX)
    {
      niter_desc *description = blank_description (loop);
      description->simple_p = true;
      description->out_edge = exit;
      description->in_edge = other_edge (exit);
      description->mode = Pmode;
      description->niter_expr = passes;
      free_old_counter (exit);
    }
  /* Otherwise GCC has unrolled the loop, or the counter is not at the
     latch.  */
  const niter_desc *description = get_simple_loop_desc (loop);
  loop->any_estimate = true;
  loop->nb_iterations_estimate = convincing_iterations;
  return description->simple_p && (any_exit || description->out_edge == exit);
}

void
hide_from_doloop (class loop *loop)
{
  blank_description (loop);
}

void
bind_counter (class loop *loop, rtx_insn *end, rtx counter,
              const hardware_loop_target &target,
              const counter_binding &binding)
{
  rtx hard = gen_rtx_REG (GET_MODE (counter), target.counter_register ());
  PATTERN (end) = replace_rtx (PATTERN (end), counter, hard);
  INSN_CODE (end) = -1;
  df_insn_rescan (end);

  emit_insn_after (
      load_counter (target, MULT, counter, binding.extra_decrement + 1),
      BB_END (loop_preheader_edge (loop)->src));
  if (!binding.shared && binding.extra_decrement == 0)
    return;

  /* The count passes through the body in an ordinary register.  */
  rtx saved = gen_reg_rtx (GET_MODE (counter));
  emit_insn_after (gen_move_insn (saved, hard), bb_note (loop->header));
  emit_insn_before (
      load_counter (target, MINUS, saved, binding.extra_decrement), end);
}

} // namespace loopcost
