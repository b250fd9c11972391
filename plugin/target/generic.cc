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
      costs.table_max_bytes = int64_t{ 2 } * 1024;
      costs.table_total_bytes = int64_t{ 8 } * 1024;
    }
  return costs;
}

const hardware_loop_target *
hardware_loops ()
{
  return nullptr;
}

} // namespace loopcost

#endif
