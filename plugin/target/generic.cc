/* Any target that has no file of its own.  */

#include "target/target.h"

#ifdef LOOPCOST_TARGET_GENERIC

namespace loopcost
{

/* An unknown core with narrow registers may well be a microcontroller.  */
tuning
target_tuning ()
{
  tuning costs;
  if (BITS_PER_WORD <= 32)
    {
      costs.out_of_order = false;
      costs.limit_to_microcontroller ();
    }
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
