/* A target's costs and preferences as plain numbers.  Free of GCC's headers.

   Sizes count instructions.  Times count cycles, with one for an addition.  */

#ifndef LOOPCOST_PLAN_TUNING_H
#define LOOPCOST_PLAN_TUNING_H

#include <cstdint>
#include <optional>

namespace loopcost
{

struct tuning
{
  double bytes_per_instruction = 4;
  double load_cycles = 1;
  /* A conditional branch in the body, with its comparison.  */
  double branch_cycles = 2;
  /* Counting, comparing and branching back, for one iteration.  */
  double back_edge_cycles = 2;
  /* The same for a hardware loop, which still steps its pointers.  */
  double free_back_edge_cycles = 0.5;
  /* The core overlaps the iterations of a loop by itself.  */
  bool out_of_order = true;
  /* Constants that are too large for an instruction lie among the code.  */
  bool literals_follow_code = false;
  /* General registers left for a loop's own values.  */
  unsigned registers = 14;

  /* The least gain that justifies a byte, in cycles for one call.  */
  double cycles_per_byte = 0.2;

  /* The most that is spent on saving all of a function's time.  */
  double bytes_for_a_function = 6500;

  /* The share of a loop's time that a full unroll or a table has to save; less
     is lost in the estimates' errors.  */
  double min_gain = 0.12;
  /* It is safe to give GCC's vectoriser more loops than -O2 does.  */
  bool vectorizer_is_sound = true;
  /* Vectors flush denormals to zero, and the flags do not allow that.  */
  bool vectors_flush_denormals = false;
  /* What is assumed of a loop that only the vectoriser would speed up.  */
  double vector_trips = 48;

  int64_t unroll_threshold = 150;
  /* The count for partial and runtime unrolling; 0 leaves it open.  */
  unsigned unroll_count = 0;
  unsigned unroll_max_count = 8;
  /* The share of a loop's time that partial unrolling has to save.  */
  double partial_unroll_min_gain = 0.25;

  int64_t expansion_budget = 4;

  int64_t table_max_bytes = int64_t{ 512 } * 1024;
  int64_t table_total_bytes = int64_t{ 2048 } * 1024;
  /* GCC folds any 32-bit offset into a symbol, also one that will not link. */
  bool folds_far_offsets = false;
  /* A larger table no longer loads from the fastest memory.  */
  int64_t fast_table_bytes = int64_t{ 16 } * 1024;

  std::optional<int64_t> max_stack_growth;

  /* Take on the limits of a core with a small flash memory and stack.  */
  void
  limit_to_microcontroller ()
  {
    table_max_bytes = int64_t{ 2 } * 1024;
    table_total_bytes = int64_t{ 8 } * 1024;
    max_stack_growth = 64;
  }
};

} // namespace loopcost

#endif
