/* What a processor's loop instructions can do.  Free of GCC's headers.  */

#ifndef LOOPCOST_MACHINE_HARDWARE_LOOP_TRAITS_H
#define LOOPCOST_MACHINE_HARDWARE_LOOP_TRAITS_H

#include <cstdint>

namespace loopcost
{

struct hardware_loop_traits
{
  /* Their mnemonics, for remarks.  */
  const char *instructions = "";
  unsigned counter_bits = 32;
  /* What an iteration takes from the counter.  */
  uint64_t decrement = 1;
  /* A counter that starts at 0 runs 2^counter_bits iterations.  */
  bool counter_wraps = false;
  /* The counter is an ordinary register, so the latch has to test it.  */
  bool ordinary_counter = false;
  bool can_nest = false;
  /* A longer body is surely out of the reach of the branch.  */
  int64_t max_body_instructions = 0;

  /* A small body has to run this often to repay the set-up.  */
  double min_trip_count = 4;
  int64_t small_body_instructions = 0;
  /* In a larger nest the inner loops need the counter's register more.  */
  int64_t max_nest_instructions = INT64_MAX;

  /* The loop instructions, less the comparison and branch they replace.  */
  int64_t loop_bytes = 0;
  /* One step of computing the count.  */
  int64_t operation_bytes = 4;
  /* What a hardware loop may add under -Os.  */
  int64_t size_allowance = 4;
};

} // namespace loopcost

#endif
