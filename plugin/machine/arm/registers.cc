#include "machine/arm/registers.h"

#ifdef LOOPCOST_TARGET_ARM

namespace loopcost::arm
{
namespace
{

register_set
registers_in (df_ref chain)
{
  register_set found;
  for (df_ref ref = chain; ref; ref = DF_REF_NEXT_LOC (ref))
    found.set (DF_REF_REGNO (ref));
  return found;
}

machine_mode
mode_of_register (unsigned number)
{
  if (number == CC_REGNUM)
    return CCmode;
  return number == VPR_REGNUM ? HImode : SImode;
}

/* Walk BLOCK back from LIVE, and collect the instructions that matter.
   Returns what is live at its top.  */
register_set
mark_needed (basic_block block, register_set live,
             std::set<const rtx_insn *> &needed)
{
  rtx_insn *insn;
  FOR_BB_INSNS_REVERSE (block, insn)
  {
    if (!NONDEBUG_INSN_P (insn))
      continue;
    rtx set = single_set (insn);
    const bool plain = GET_CODE (PATTERN (insn)) != COND_EXEC;
    if (plain && set && REG_P (SET_DEST (set))
        && !side_effects_p (PATTERN (insn))
        && (writes_of (insn) & live).none ())
      continue;
    needed.insert (insn);
    if (plain)
      live &= ~writes_of (insn);
    live |= reads_of (insn);
  }
  return live;
}

} // namespace

register_set
reads_of (const rtx_insn *insn)
{
  return registers_in (DF_INSN_USES (insn));
}

register_set
writes_of (const rtx_insn *insn)
{
  return registers_in (DF_INSN_DEFS (insn));
}

register_set
as_set (const_bitmap live)
{
  register_set found;
  for (unsigned number = 0; number < found.size (); number++)
    found[number] = bitmap_bit_p (live, number);
  return found;
}

std::vector<rtx>
as_operands (const register_set &registers)
{
  std::vector<rtx> operands;
  for (unsigned number = 0; number < registers.size (); number++)
    if (registers[number])
      operands.push_back (gen_rtx_REG (mode_of_register (number), number));
  return operands;
}

void
sweep_loop (basic_block block, const register_set &live_after)
{
  std::set<const rtx_insn *> needed;
  register_set live = live_after;
  for (register_set before; before != live;)
    {
      before = live;
      live |= mark_needed (block, live, needed);
    }

  register_set stale;
  rtx_insn *insn;
  rtx_insn *next;
  FOR_BB_INSNS_SAFE (block, insn, next)
  if (NONDEBUG_INSN_P (insn) && !needed.count (insn))
    {
      stale |= writes_of (insn);
      delete_insn (insn);
    }
  for (rtx reg : as_operands (stale))
    FOR_BB_INSNS (block, insn)
  forget_in_debug_insn (insn, reg);
}

} // namespace loopcost::arm

#endif
