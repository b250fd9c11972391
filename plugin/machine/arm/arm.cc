/* 32-bit Arm, and the low-overhead loops of Armv8.1-M.  */

#include "machine/arm/predicates.h"

#ifdef LOOPCOST_TARGET_ARM

namespace loopcost
{
namespace
{

/* For -march without -mcpu.  */
const char *
usual_processor ()
{
  if (arm_arch_notm)
    return "generic";
  if (TARGET_THUMB1)
    return "cortex-m0plus";
  return TARGET_HAVE_LOB ? "cortex-m55" : "cortex-m4";
}

/* From here on, GCC writes subs and bne for its own le.  */
constexpr int64_t gcc_loop_end_reach = 1024 - 32;

bool
is_gcc_loop_end (const rtx_insn *jump)
{
  return any_condjump_p (jump) && reg_set_p (arm::link_register (), jump);
}

/* GCC would do the same when it writes the le out, but understates the
   length, which can put other branches out of range.  */
void
use_ordinary_branch (rtx_insn *end)
{
  rtx_insn *count
      = targetm.gen_doloop_end (arm::link_register (), JUMP_LABEL (end));
  emit_insn_before (PATTERN (count), end);
  arm::replace_pattern (end, PATTERN (NEXT_INSN (count)));
}

void
finish_loop (machine_loop &loop, const arm::distances &sizes)
{
  rtx_insn *top = JUMP_LABEL_AS_INSN (loop.end);
  const std::optional<int64_t> bytes = sizes.between (top, loop.end);
  if (!sizes.in_reach (top, loop.end))
    {
      loop.failure = bytes
                         ? format ("a body of up to %" PRId64 " bytes is out "
                                   "of the range of the branch",
                                   *bytes)
                         : "the branch would not go backwards";
      use_ordinary_branch (loop.end);
      return;
    }
  basic_block block;
  FOR_BB_BETWEEN (block, BLOCK_FOR_INSN (top),
                  BLOCK_FOR_INSN (loop.end)->next_bb, next_bb)
  arm::drop_round_trips (block);
  if (loop.elements && arm::predicate_tail (loop, *loop.elements))
    return;
  arm::choose_start (loop, sizes);
  if (bytes > gcc_loop_end_reach)
    arm::replace_pattern (
        loop.end, arm::make_asm ("le\tlr, %l0", { arm::link_register () },
                                 { arm::link_register () }, top));
}

class low_overhead_loops final : public hardware_loop_target
{
public:
  hardware_loop_traits
  traits () const override
  {
    hardware_loop_traits loops;
    loops.instructions = "dls/le";
    loops.counter_bits = 32;
    loops.ordinary_counter = true;
    loops.max_body_instructions = 4096;
    loops.min_trip_count = 3;
    loops.small_body_instructions = INT64_MAX;
    loops.max_nest_instructions = 24;
    loops.loop_bytes = 4;
    loops.operation_bytes = 2;
    loops.size_allowance = 16;
    return loops;
  }

  unsigned
  counter_register () const override
  {
    return LR_REGNUM;
  }

  bool
  counter_needs_binding () const override
  {
    return true;
  }

  bool
  endangers_counter (std::string_view word) const override
  {
    return word == "lr" || word == "r14" || word == "bl" || word == "blx"
           || word == "dlstp" || word == "wlstp";
  }

  bool
  jump_tables_use_counter () const override
  {
    return false;
  }

  unsigned
  lanes_predicated_by (const gcall *call) const override
  {
    if (!gimple_call_builtin_p (call, BUILT_IN_MD)
        || gimple_call_num_args (call) != 1)
      return 0;
    const std::string name
        = IDENTIFIER_POINTER (DECL_NAME (gimple_call_fndecl (call)));
    for (const unsigned bits : { 8, 16, 32, 64 })
      if (name.find (format ("vctp%uq", bits)) != name.npos)
        return 128 / bits;
    return 0;
  }

  /* GCC's doloop_end takes only loops of one block, and leaves it to chance
     whether its two instructions are combined into this one.  */
  rtx
  loop_end_pattern (rtx counter, rtx label) const override
  {
    rtx branch = gen_rtx_IF_THEN_ELSE (
        VOIDmode, gen_rtx_NE (VOIDmode, counter, const1_rtx),
        gen_rtx_LABEL_REF (VOIDmode, label), pc_rtx);
    rtx step = gen_rtx_PLUS (SImode, counter, constm1_rtx);
    rtx flags = gen_rtx_REG (CCmode, CC_REGNUM);
    return gen_rtx_PARALLEL (VOIDmode,
                             gen_rtvec (3, gen_rtx_SET (pc_rtx, branch),
                                        gen_rtx_SET (counter, step),
                                        gen_rtx_CLOBBER (VOIDmode, flags)));
  }

  rtx
  loop_start_pattern (rtx count) const override
  {
    return gen_dls_insn (count);
  }

  bool
  branches_only_back () const override
  {
    return true;
  }

  void
  before_prologue (const std::vector<machine_loop *> &loops) const override
  {
    df_analyze ();
    for (const machine_loop *loop : loops)
      if (is_gcc_loop_end (loop->end))
        arm::reserve_while_start (*loop);
  }

  void
  finish (const std::vector<machine_loop *> &loops) const override
  {
    const arm::distances sizes;
    df_analyze ();
    for (machine_loop *loop : loops)
      if (is_gcc_loop_end (loop->end))
        finish_loop (*loop, sizes);
    /* Comparisons and counts that the loop instructions have replaced.  */
    run_fast_dce ();
  }

  bool
  is_loop_end (rtx_insn *jump) const override
  {
    if (is_gcc_loop_end (jump))
      return get_attr_length (jump) == 4;
    return arm::is_own_asm (jump, "le");
  }
};

} // namespace

core
target_core ()
{
  core arm = chosen_core (usual_processor ());
  arm.bytes_per_instruction = TARGET_ARM ? 4 : TARGET_THUMB1 ? 2.1 : 3.2;
  arm.bytes_per_length = TARGET_THUMB2 ? 0.92 : 1;
  arm.longest_instruction = TARGET_THUMB1 ? 2 : 4;
  arm.registers = TARGET_THUMB1 ? 7 : 13;
  arm.stepping
      = TARGET_THUMB1 ? addressing::offset : addressing::post_increment;
  arm.has_select = arm.has_multiply_add = arm.has_shifted_operands
      = !TARGET_THUMB1;
  arm.has_interleaved_access = true;
  arm.has_unaligned_access = unaligned_access;
  arm.signed_loads_need_index = TARGET_THUMB1;
  if (arm_arch_notm)
    {
      arm.unroll_max_count = 4;
      return arm;
    }
  arm.literals_follow_code = true;
  /* The flag does not say how slow.  This is usual for flash at 100 MHz.  */
  arm.flash_wait_cycles = target_slow_flash_data ? 4 : 0;
  /* GCC knows this of Neon, but uses MVE whatever the flags.  */
  arm.vectors_flush_denormals = targetm.vector_mode_supported_p (V4SFmode)
                                && !flag_unsafe_math_optimizations;
  return arm;
}

const hardware_loop_target *
hardware_loops ()
{
  static const low_overhead_loops loops;
  return TARGET_THUMB2 && TARGET_HAVE_LOB ? &loops : nullptr;
}

} // namespace loopcost

#endif
