/* The start of a low-overhead loop.  dls is no more than a move into lr, so a
   count that takes an instruction to compute is computed there.  wls is a
   move that branches away if the count is zero:

     cbz r2, done              wls lr, r2, done
     dls lr, r2          =>

   A signed count is first raised to zero, in place of its comparison.  */

#include "machine/arm/rtl.h"

#ifdef LOOPCOST_TARGET_ARM

namespace loopcost::arm
{
namespace
{

/* A branch around the loop, taken when VALUE is zero or, if IS_SIGNED, when
   it is not positive.  */
struct guard
{
  rtx_insn *jump;
  rtx value;
  bool is_signed;
  /* The dls that takes VALUE.  */
  rtx_insn *start;
};

bool
touches_lr (const rtx_insn *insn)
{
  return CALL_P (insn) || refers_to_regno_p (LR_REGNUM, PATTERN (insn))
         || reg_set_p (link_register (), insn);
}

/* The operand of INSN, if that is a dls.  */
rtx
count_of_start (rtx_insn *insn)
{
  return recog_memoized (insn) == CODE_FOR_dls_insn
             ? XVECEXP (SET_SRC (PATTERN (insn)), 0, 0)
             : NULL_RTX;
}

/* The instructions that always run just before ENTRY, last first.  A
   conditional branch that they follow ends the list.  */
std::vector<rtx_insn *>
approach_to (edge entry)
{
  std::vector<rtx_insn *> approach;
  for (edge way = entry; way->src != ENTRY_BLOCK_PTR_FOR_FN (cfun);
       way = single_pred_edge (way->src))
    {
      if (!single_succ_p (way->src))
        {
          if ((way->flags & EDGE_FALLTHRU)
              && any_condjump_p (BB_END (way->src)))
            approach.push_back (BB_END (way->src));
          break;
        }
      rtx_insn *insn;
      FOR_BB_INSNS_REVERSE (way->src, insn)
      if (NONDEBUG_INSN_P (insn))
        approach.push_back (insn);
      if (!single_pred_p (way->src))
        break;
    }
  return approach;
}

rtx_insn *
last_setter (rtx reg, rtx_insn *before)
{
  const rtx_insn *head = BB_HEAD (BLOCK_FOR_INSN (before));
  for (rtx_insn *insn = before; insn != head;)
    {
      insn = PREV_INSN (insn);
      if (NONDEBUG_INSN_P (insn) && reg_set_p (reg, insn))
        return insn;
    }
  return nullptr;
}

/* Whether REG has, at JUMP, the value that COMPARISON compared with zero.  */
bool
was_compared (rtx reg, rtx_insn *comparison, rtx_insn *jump, bool is_signed)
{
  rtx pattern = PATTERN (comparison);
  const bool sets_more = GET_CODE (pattern) == PARALLEL;
  rtx flags = sets_more ? XVECEXP (pattern, 0, 0) : pattern;
  if (GET_CODE (flags) != SET || GET_CODE (SET_SRC (flags)) != COMPARE
      || XEXP (SET_SRC (flags), 1) != const0_rtx
      || (is_signed && GET_MODE (SET_DEST (flags)) != CCmode)
      || reg_set_between_p (reg, comparison, jump))
    return false;
  rtx compared = XEXP (SET_SRC (flags), 0);
  if (!reg_set_p (reg, comparison))
    return rtx_equal_p (compared, reg);
  rtx result = sets_more ? XVECEXP (pattern, 0, 1) : pattern;
  return GET_CODE (result) == SET && rtx_equal_p (SET_DEST (result), reg)
         && rtx_equal_p (SET_SRC (result), compared);
}

/* Whether JUMP is taken exactly when REG is zero, or is not positive.  */
bool
tests_for_zero (rtx_insn *jump, rtx reg, bool is_signed)
{
  rtx choice = SET_SRC (pc_set (jump));
  rtx test = XEXP (choice, 0);
  if (XEXP (choice, 2) != pc_rtx || GET_CODE (XEXP (choice, 1)) != LABEL_REF
      || GET_CODE (test) != (is_signed ? LE : EQ)
      || XEXP (test, 1) != const0_rtx || !REG_P (XEXP (test, 0)))
    return false;
  rtx tested = XEXP (test, 0);
  if (REGNO (tested) != CC_REGNUM)
    return rtx_equal_p (tested, reg);
  rtx_insn *comparison = last_setter (tested, jump);
  return comparison && was_compared (reg, comparison, jump, is_signed);
}

std::vector<rtx_insn *>
approach_to (const machine_loop &loop)
{
  edge entry = entry_of (loop.end);
  return entry ? approach_to (entry) : std::vector<rtx_insn *> ();
}

std::optional<guard>
find_guard (const machine_loop &loop)
{
  const std::vector<rtx_insn *> approach = approach_to (loop);
  const auto start
      = std::find_if (approach.begin (), approach.end (), touches_lr);
  if (start == approach.end () || !count_of_start (*start)
      || !any_condjump_p (approach.back ()))
    return std::nullopt;
  rtx value = count_of_start (*start);
  if (std::any_of (start + 1, approach.end (), [&] (rtx_insn *insn) {
        return touches_lr (insn) || reg_set_p (value, insn);
      }))
    return std::nullopt;

  rtx_insn *jump = approach.back ();
  if (tests_for_zero (jump, value, false))
    return guard{ jump, value, false, *start };
  /* Raising the count to zero must not show on the way around the loop.  */
  basic_block around = BRANCH_EDGE (BLOCK_FOR_INSN (jump))->dest;
  if (tests_for_zero (jump, value, true)
      && !REGNO_REG_SET_P (df_get_live_in (around), REGNO (value)))
    return guard{ jump, value, true, *start };
  return std::nullopt;
}

/* A comparison that is fused with a move would outlive its branch.  */
void
unfuse_comparison (rtx_insn *jump)
{
  rtx flags = gen_rtx_REG (CCmode, CC_REGNUM);
  rtx_insn *comparison = last_setter (flags, jump);
  if (!comparison || GET_CODE (PATTERN (comparison)) != PARALLEL
      || !reg_referenced_p (flags, PATTERN (jump))
      || reg_used_between_p (flags, comparison, jump)
      || REGNO_REG_SET_P (df_get_live_out (BLOCK_FOR_INSN (jump)), CC_REGNUM))
    return;
  rtx move = XVECEXP (PATTERN (comparison), 0, 1);
  if (GET_CODE (move) != SET || !REG_P (SET_SRC (move)))
    return;
  if (rtx_equal_p (SET_SRC (move), SET_DEST (move)))
    delete_insn (comparison);
  else
    replace_pattern (comparison, move);
}

void
make_while_start (const guard &found)
{
  unfuse_comparison (found.jump);
  if (found.is_signed)
    emit_insn_before (
        gen_rtx_SET (found.value,
                     gen_rtx_SMAX (SImode, found.value, const0_rtx)),
        found.jump);
  /* On the way around the loop lr keeps its value, so that is an input.  */
  replace_pattern (found.jump,
                   make_asm ("wls\tlr, " + name_of (found.value) + ", %l0",
                             { found.value, link_register () },
                             { link_register () },
                             JUMP_LABEL_AS_INSN (found.jump)));
  delete_insn (found.start);
}

/* Whether REG is read after INSN before it is written again.  */
bool
is_live_after (rtx reg, rtx_insn *insn)
{
  basic_block block = BLOCK_FOR_INSN (insn);
  auto_bitmap live (&reg_obstack);
  bitmap_copy (live, df_get_live_out (block));
  df_simulate_initialize_backwards (block, live);
  for (rtx_insn *later = BB_END (block); later != insn;
       later = PREV_INSN (later))
    df_simulate_one_insn_backwards (block, later, live);
  return bitmap_bit_p (live, REGNO (reg));
}

/* Let the instruction that computes the operand of START, a dls, write lr
   instead.  Returns whether it can.  */
bool
compute_into_lr (rtx_insn *start)
{
  rtx count = count_of_start (start);
  if (REGNO (count) == LR_REGNUM)
    return true;
  rtx_insn *last = last_setter (count, start);
  if (!last || is_live_after (count, start)
      || reg_used_between_p (count, last, start))
    return false;
  rtx set = PATTERN (last);
  if (GET_CODE (set) != SET || !rtx_equal_p (SET_DEST (set), count)
      || side_effects_p (set) || RTX_FRAME_RELATED_P (last))
    return false;
  /* The prologue may have yet to save lr.  */
  const bool must_sink = reg_used_between_p (link_register (), last, start)
                         || reg_set_between_p (link_register (), last, start);
  if ((must_sink && modified_between_p (SET_SRC (set), last, start))
      || !validate_change (last, &SET_DEST (set), link_register (), false))
    return false;

  REG_NOTES (last) = NULL_RTX;
  for (rtx_insn *insn = last;
       insn != NEXT_INSN (BB_END (BLOCK_FOR_INSN (last)));
       insn = NEXT_INSN (insn))
    forget_in_debug_insn (insn, count);
  if (must_sink)
    reorder_insns (last, last, start);
  return true;
}

/* Returns whether a dls is left.  */
bool
shorten_do_start (const machine_loop &loop)
{
  const std::vector<rtx_insn *> approach = approach_to (loop);
  const auto start
      = std::find_if (approach.begin (), approach.end (), touches_lr);
  if (start == approach.end () || !count_of_start (*start))
    return true;
  if (compute_into_lr (*start))
    delete_insn (*start);
  /* A move is two bytes shorter.  */
  else if (optimize_size > 1)
    replace_pattern (*start,
                     gen_rtx_SET (link_register (), count_of_start (*start)));
  else
    return true;
  return false;
}

} // namespace

edge
entry_of (const rtx_insn *end)
{
  edge back = BRANCH_EDGE (BLOCK_FOR_INSN (end));
  /* The back edge may pass through a block of copies.  */
  if (single_pred_p (back->dest) && single_succ_p (back->dest))
    back = single_succ_edge (back->dest);
  basic_block header = back->dest;
  if (EDGE_COUNT (header->preds) != 2)
    return nullptr;
  edge entry = EDGE_PRED (header, EDGE_PRED (header, 0) == back);
  return entry->flags & EDGE_COMPLEX ? nullptr : entry;
}

/* Shrink-wrapping puts the prologue before any block that writes lr.  The
   clobber makes no code.  */
void
reserve_while_start (const machine_loop &loop)
{
  const std::optional<guard> found = find_guard (loop);
  if (found
      && !REGNO_REG_SET_P (df_get_live_out (BLOCK_FOR_INSN (found->jump)),
                           LR_REGNUM))
    emit_insn_before (gen_rtx_CLOBBER (VOIDmode, link_register ()),
                      found->jump);
}

void
choose_start (machine_loop &loop, const distances &sizes)
{
  const std::optional<guard> found = find_guard (loop);
  if (found && sizes.in_reach (found->jump, JUMP_LABEL_AS_INSN (found->jump)))
    {
      make_while_start (*found);
      loop.instructions = "wls/le";
    }
  else if (!shorten_do_start (loop))
    loop.instructions = "le";
}

} // namespace loopcost::arm

#endif
