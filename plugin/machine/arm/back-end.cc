/* Reading Arm's final instructions.  */

#include "machine/arm/rtl.h"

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

class arm_back_end final : public back_end
{
public:
  /* GCC itself knows of __saturation_occurred, but not of an asm.  */
  bool
  holds_saturation_flag (std::string_view word) const override
  {
    return word.find ("psr") != word.npos;
  }

  bool
  saturates (rtx_insn *insn) const override
  {
    return pattern_name (insn).find ("satsi") != std::string_view::npos;
  }

  /* With MVE, gas 2.40 takes vcvtne for vcvtn in the else of a VPT block.  */
  bool
  upsets_assembler (rtx_insn *insn) const override
  {
    rtx pattern = PATTERN (insn);
    const bool has_mve
        = !arm_arch_notm && targetm.vector_mode_supported_p (V4SImode);
    if (!has_mve || GET_CODE (pattern) != COND_EXEC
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
