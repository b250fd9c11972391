#include "machine/arm/predicates.h"

#ifdef LOOPCOST_TARGET_ARM

namespace loopcost::arm
{
namespace
{

/* The register whose low half, the bits of a predicate, is that of VALUE.  */
const_rtx
predicate_register (const_rtx value)
{
  if (GET_CODE (value) == ZERO_EXTEND || GET_CODE (value) == SIGN_EXTEND)
    value = XEXP (value, 0);
  const bool fits = REG_P (value) && REG_NREGS (value) == 1
                    && known_ge (GET_MODE_SIZE (GET_MODE (value)), 2);
  return fits ? value : nullptr;
}

/* The one thing that INSN does, if that is to set such a register.  */
const_rtx
predicate_assignment (rtx_insn *insn)
{
  const_rtx set = multiple_sets (insn) ? nullptr : single_set (insn);
  return set && predicate_register (SET_DEST (set)) ? set : nullptr;
}

bool
is_false (tail_bits bits)
{
  return bits == tail_bits::only_false || bits == tail_bits::all_false;
}

} // namespace

void
drop_round_trips (basic_block block)
{
  register_set equal_to_p0;
  rtx_insn *insn;
  rtx_insn *next;
  FOR_BB_INSNS_SAFE (block, insn, next)
  {
    if (!NONDEBUG_INSN_P (insn))
      continue;
    const_rtx set = predicate_assignment (insn);
    const_rtx source = set ? predicate_register (SET_SRC (set)) : nullptr;
    const bool copies_p0
        = source && equal_to_p0.set (VPR_REGNUM)[REGNO (source)];
    const register_set writes = writes_of (insn);
    if (copies_p0 && writes[VPR_REGNUM])
      {
        delete_insn (insn);
        continue;
      }
    /* An asm cannot name P0 among its clobbers on every GCC.  */
    if (writes[VPR_REGNUM] || recog_memoized (insn) < 0 || CALL_P (insn))
      equal_to_p0.reset ();
    equal_to_p0 &= ~writes;
    if (copies_p0)
      equal_to_p0.set (REGNO (SET_DEST (set)));
    else if (source && writes[VPR_REGNUM])
      equal_to_p0.set (REGNO (source));
  }
}

bool
predicate_flow::tail_is_false () const
{
  return is_false (in_p0 ());
}

bool
predicate_flow::any_altered (const register_set &registers) const
{
  for (unsigned number = 0; number < registers.size (); number++)
    if (registers[number] && m_bits[number] == tail_bits::altered)
      return true;
  return false;
}

void
predicate_flow::assign (const register_set &registers, tail_bits bits)
{
  for (unsigned number = 0; number < registers.size (); number++)
    if (registers[number])
      m_bits[number] = bits;
}

bool
predicate_flow::pass (rtx_insn *insn)
{
  const register_set writes = writes_of (insn);
  register_set inputs = reads_of (insn);
  if (GET_CODE (PATTERN (insn)) == COND_EXEC)
    inputs |= writes;
  const_rtx set = predicate_assignment (insn);
  const std::optional<tail_bits> result
      = set ? evaluate (SET_SRC (set)) : std::nullopt;
  if (!result && any_altered (inputs))
    return false;
  assign (writes, tail_bits::unrelated);
  if (result)
    m_bits[REGNO (SET_DEST (set))] = *result;
  return true;
}

/* If there is a tail, the top bit of a predicate belongs to it.  So the bits
   that an extension adds can be counted as more of the tail.  */
std::optional<tail_bits>
predicate_flow::evaluate (const_rtx value) const
{
  if (const_rtx source = predicate_register (value))
    return m_bits[REGNO (source)];
  const rtx_code code = GET_CODE (value);
  if (code == CONST_INT)
    return tail_bits::unrelated;
  if (code != AND && code != IOR && code != XOR && code != NOT)
    return std::nullopt;
  const auto left = evaluate (XEXP (value, 0));
  const auto right
      = code == NOT ? tail_bits::unrelated : evaluate (XEXP (value, 1));
  if (!left || !right)
    return std::nullopt;
  if (code == AND ? is_false (*left) || is_false (*right)
                  : is_false (*left) && is_false (*right))
    return tail_bits::all_false;
  return left == tail_bits::altered || right == tail_bits::altered
             ? tail_bits::altered
             : tail_bits::unrelated;
}

} // namespace loopcost::arm

#endif
