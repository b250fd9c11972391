/* x86 and x86-64.  The tuning was measured on the benchmarks' libraries.  */

#include "target/target.h"

#ifdef LOOPCOST_TARGET_X86

namespace loopcost
{

tuning
target_tuning ()
{
  tuning costs;
  costs.back_edge_cycles = 3;
  costs.cycles_per_byte = 0.07;
  costs.min_gain = 0.06;
  costs.vector_trips = 32;
  costs.unroll_threshold = 250;
  costs.unroll_count = 4;
  costs.partial_unroll_min_gain = 0.3;
  return costs;
}

const hardware_loop_target *
hardware_loops ()
{
  return nullptr;
}

const back_end &
target_back_end ()
{
  static const back_end machine;
  return machine;
}

} // namespace loopcost

#endif
