/* x86 and x86-64.  The defaults of the tuning were measured here.  */

#include "target/target.h"

#ifdef LOOPCOST_TARGET_X86

namespace loopcost
{

tuning
target_tuning ()
{
  tuning costs;
  costs.unroll_count = 4;
  return costs;
}

const hardware_loop_target *
hardware_loops ()
{
  return nullptr;
}

} // namespace loopcost

#endif
