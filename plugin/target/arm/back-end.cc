/* Reading Arm's final instructions.  */

#include "target/arm/rtl.h"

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
