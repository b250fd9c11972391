/* How to read a target's final instructions, and where its back end needs
   care.  The defaults serve a target with nothing particular.  */

#ifndef LOOPCOST_MACHINE_BACK_END_H
#define LOOPCOST_MACHINE_BACK_END_H

#include "gcc.h"
#include "machine/dsp-operation.h"

namespace loopcost
{

class back_end
{
public:
  virtual ~back_end () = default;

  /* Whether hard register NUMBER is in the floating-point or vector unit.  */
  virtual bool
  is_float_register (unsigned number) const
  {
    return !fixed_regs[number]
           && !TEST_HARD_REG_BIT (reg_class_contents[GENERAL_REGS], number)
           && targetm.hard_regno_mode_ok (number, SFmode);
  }

  /* Whether WORD of an asm, in lower case, names a register with a flag that
     saturating instructions set.  */
  virtual bool
  holds_saturation_flag (std::string_view /* word */) const
  {
    return false;
  }

  /* Whether FUNCTION reads such a flag through a built-in function.  */
  virtual bool
  reads_saturation_flag (tree /* function */) const
  {
    return false;
  }

  virtual bool
  saturates (rtx_insn *) const
  {
    return false;
  }

  /* Whether INSN selects by the sign of a sum, and would take that from flags
     that are wrong if the sum wraps.  */
  virtual bool
  misjudges_sum (rtx_insn *) const
  {
    return false;
  }

  /* Whether INSN loads a vector from the constants that lie among the code. */
  virtual bool
  loads_vector_from_pool (rtx_insn *) const
  {
    return false;
  }

  /* Whether some assemblers in use reject what GCC writes for INSN.  */
  virtual bool
  upsets_assembler (rtx_insn *) const
  {
    return false;
  }

  /* Whether INSN closes a loop whose last vector the hardware masks.  */
  virtual bool
  ends_tail_predicated_loop (rtx_insn *) const
  {
    return false;
  }

  /* Whether the instructions of machine/helium/ can be used.  */
  virtual bool
  has_helium () const
  {
    return false;
  }

  /* The text of an asm for OPERATION, with its results first.  */
  virtual std::optional<std::string>
  dsp_instruction (const dsp_operation & /* operation */) const
  {
    return std::nullopt;
  }

  /* For a target without an instruction for it: an asm that multiplies the
     words %1 and %2 into the pair %0, and spoils them and %3.  */
  struct routine
  {
    std::string text;
    const char *constraint;
  };
  virtual std::optional<routine>
  long_multiplication (bool /* is_signed */) const
  {
    return std::nullopt;
  }

  /* Whether the register allocator may reload the destination of a store in
     MODE, and not only its address.  */
  virtual bool
  splits_stores_of (machine_mode) const
  {
    return false;
  }
};

const back_end &target_back_end ();

} // namespace loopcost

#endif
