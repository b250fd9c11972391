/* MVE's predicates, as they pass between P0 and the core registers.  */

#ifndef LOOPCOST_MACHINE_ARM_PREDICATES_H
#define LOOPCOST_MACHINE_ARM_PREDICATES_H

#include "machine/arm/registers.h"

#ifdef LOOPCOST_TARGET_ARM

namespace loopcost::arm
{

/* GCC moves a predicate out of P0 and back just to extend it:

     vmrs r3, P0
     sxth r3, r3
     vmsr P0, r3

   Delete each move in BLOCK that gives P0 the value that it has.  */
void drop_round_trips (basic_block block);

/* What a value says of the tail, the lanes past a loop's last element.  */
enum class tail_bits
{
  /* Nothing that is known.  */
  unrelated,
  /* They are false and all others true, as in the result of the vctp.  */
  only_false,
  all_false,
  /* Masking the tail in every instruction would change them.  */
  altered
};

/* The tail_bits of each register, through one iteration.  Those before the
   last have no tail, so all start as unrelated.  */
class predicate_flow
{
public:
  tail_bits
  in_p0 () const
  {
    return m_bits[VPR_REGNUM];
  }

  bool tail_is_false () const;
  bool any_altered (const register_set &registers) const;
  void assign (const register_set &registers, tail_bits bits);

  /* Move on past INSN, which is no vector instruction.  Fails if altered bits
     go into anything but a copy or a bitwise operation.  */
  bool pass (rtx_insn *insn);

private:
  std::optional<tail_bits> evaluate (const_rtx value) const;

  tail_bits m_bits[FIRST_PSEUDO_REGISTER] = {};
};

} // namespace loopcost::arm

#endif

#endif
