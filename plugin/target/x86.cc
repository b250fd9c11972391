/* x86 and x86-64.  The defaults of the tuning were measured here.  */

#include "target/target.h"

#ifdef LOOPCOST_TARGET_X86

namespace loopcost
{

tuning
target_tuning ()
{
  return {};
}

const hardware_loop_target *
hardware_loops ()
{
  return nullptr;
}

} // namespace loopcost

#endif
