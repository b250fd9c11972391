/* Reading Arm's final instructions.  */

#include "machine/arm/dsp.h"
#include "machine/arm/rtl.h"
#include "machine/helium/mark.h"
#include "spelling.h"

#ifdef LOOPCOST_TARGET_ARM

namespace loopcost
{
namespace
{

/* The name of INSN's pattern in GCC's machine description.  */
std::string_view
pattern_name (rtx_insn *insn)
{
  const int code = recog_memoized (insn);
  return code < 0 ? "" : get_insn_name (code);
}

bool
has_mve ()
{
  return !arm_arch_notm && targetm.vector_mode_supported_p (V4SImode);
}

class arm_back_end final : public back_end
{
public:
  /* SEL reads the GE flags, which packed additions set.  */
  bool
  holds_saturation_flag (std::string_view word) const override
  {
    return word.find ("psr") != word.npos || word == "sel"
           || starts_with (word, "fpscr");
  }

  bool
  saturates (rtx_insn *insn) const override
  {
    if (rtx text = extract_asm_operands (PATTERN (insn)))
      return arm::sets_dsp_flags (ASM_OPERANDS_TEMPLATE (text))
             || helium::mark_in (ASM_OPERANDS_TEMPLATE (text))
                    .value_or (helium::mark ())
                    .saturates;
    return pattern_name (insn).find ("satsi") != std::string_view::npos;
  }

  /* That pattern compares by cmn, and then heeds the overflow flag.  */
  bool
  misjudges_sum (rtx_insn *insn) const override
  {
    if (pattern_name (insn) != "movcond_addsi")
      return false;
    const rtx_code test = GET_CODE (XEXP (SET_SRC (single_set (insn)), 0));
    return test != EQ && test != NE;
  }

  /* GCC marks a function that uses __saturation_occurred or __sel.  */
  bool
  reads_saturation_flag (tree function) const override
  {
    return lookup_attribute ("acle qbit", DECL_ATTRIBUTES (function))
           || lookup_attribute ("acle gebits", DECL_ATTRIBUTES (function));
  }

  /* Lanes are taken to lie in a register as they do in memory.  */
  bool
  has_helium () const override
  {
    return has_mve () && !BYTES_BIG_ENDIAN && hardware_loops ();
  }

  /* Cortex-M3 has only the clamps.  Larger cores have vectors for all this. */
  std::optional<std::string>
  dsp_instruction (const dsp_operation &operation) const override
  {
    if (arm_arch_notm || !TARGET_THUMB2
        || !(TARGET_DSP_MULTIPLY
             || operation.what == dsp_operation::kind::clamp))
      return std::nullopt;
    return arm::dsp_instruction (operation);
  }

  bool
  loads_vector_from_pool (rtx_insn *insn) const override
  {
    rtx set = NONDEBUG_INSN_P (insn) ? single_set (insn) : NULL_RTX;
    if (!set || !MEM_P (SET_SRC (set))
        || !VECTOR_MODE_P (GET_MODE (SET_SRC (set))))
      return false;
    rtx place = XEXP (SET_SRC (set), 0), offset;
    split_const (place, &place, &offset);
    return GET_CODE (place) == LABEL_REF;
  }

  /* With MVE, gas 2.40 takes vcvtne for vcvtn in the else of a VPT block.  */
  bool
  upsets_assembler (rtx_insn *insn) const override
  {
    rtx pattern = PATTERN (insn);
    if (!has_mve () || GET_CODE (pattern) != COND_EXEC
        || GET_CODE (COND_EXEC_TEST (pattern)) != NE)
      return false;
    subrtx_iterator::array_type parts;
    FOR_EACH_SUBRTX (part, parts, COND_EXEC_CODE (pattern), NONCONST)
    for (const rtx_code conversion :
         { FLOAT, UNSIGNED_FLOAT, FIX, UNSIGNED_FIX, FLOAT_EXTEND })
      if (GET_CODE (*part) == conversion)
        return true;
    return false;
  }

  /* GCC makes these itself from version 15 on.  */
  bool
  ends_tail_predicated_loop (rtx_insn *insn) const override
  {
    return pattern_name (insn).find ("predicated_doloop_end")
               != std::string_view::npos
           || arm::is_own_asm (insn, "letp");
  }

  /* Four products of halves, in five of the eight low registers.  GCC's own
     code for the same is twice as long.  */
  std::optional<routine>
  long_multiplication (bool is_signed) const override
  {
    if (!TARGET_THUMB1 || !arm_arch6)
      return std::nullopt;
    const std::string upper = is_signed ? "asrs\t" : "lsrs\t";
    std::string text = ".syntax unified";
    for (const std::string &line : std::vector<std::string>{
             "uxth\t%Q0, %1", upper + "%R0, %1, #16", upper + "%3, %2, #16",
             "uxth\t%2, %2", "movs\t%1, %Q0", "muls\t%Q0, %2", "muls\t%1, %3",
             "muls\t%2, %R0", "muls\t%R0, %3", "lsls\t%3, %1, #16",
             upper + "%1, %1, #16", "adds\t%Q0, %3", "adcs\t%R0, %1",
             "lsls\t%3, %2, #16", upper + "%2, %2, #16", "adds\t%Q0, %3",
             "adcs\t%R0, %2" })
      text += "\n\t" + line;
    return routine{ text, "l" };
  }

  bool
  splits_stores_of (machine_mode mode) const override
  {
    return !arm_arch_notm && (VECTOR_MODE_P (mode) || mode == TImode);
  }
};

} // namespace

const back_end &
target_back_end ()
{
  static const arm_back_end machine;
  return machine;
}

} // namespace loopcost

#endif
