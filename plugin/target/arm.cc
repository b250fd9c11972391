/* 32-bit Arm, and the low-overhead loops of Armv8.1-M.  */

#include "target/target.h"

#ifdef LOOPCOST_TARGET_ARM

namespace loopcost
{
namespace
{

/* In-order cores that run from a small flash memory.  */
tuning
cortex_m_tuning ()
{
  tuning costs;
  costs.bytes_per_instruction = TARGET_THUMB1 ? 2.2 : 3;
  costs.load_cycles = 2;
  costs.branch_cycles = 3;
  costs.back_edge_cycles = 4;
  costs.registers = TARGET_THUMB1 ? 7 : 12;
  costs.unroll_max_count = 4;
  costs.table_max_bytes = int64_t{ 2 } * 1024;
  costs.table_total_bytes = int64_t{ 8 } * 1024;
  return costs;
}

tuning
application_core_tuning ()
{
  tuning costs;
  costs.bytes_per_instruction = TARGET_ARM ? 4 : 3;
  costs.registers = TARGET_THUMB1 ? 7 : 12;
  costs.unroll_max_count = 4;
  return costs;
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
    loops.cycles_saved_per_iteration = 3;
    loops.loop_bytes = 4;
    loops.operation_bytes = 2;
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

  bool
  is_loop_end (rtx_insn *) const override
  {
    return false;
  }
};

} // namespace

tuning
target_tuning ()
{
  return arm_arch_notm ? application_core_tuning () : cortex_m_tuning ();
}

const hardware_loop_target *
hardware_loops ()
{
  static const low_overhead_loops loops;
  return TARGET_THUMB2 && TARGET_HAVE_LOB ? &loops : nullptr;
}

} // namespace loopcost

#endif
