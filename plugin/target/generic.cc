/* Any target that has no file of its own.  */

#include "target/target.h"

#ifdef LOOPCOST_TARGET_GENERIC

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
