/* The terms of a sum that a DSP instruction can take several at a time:
   products of 16-bit values in pairs, and distances between bytes in fours. */

#ifndef LOOPCOST_LOOP_IDIOMS_PRODUCTS_H
#define LOOPCOST_LOOP_IDIOMS_PRODUCTS_H

#include "loop/idioms/lanes.h"
#include "loop/idioms/sums.h"

namespace loopcost
{

struct term_group
{
  dsp_operation operation;
  packed_value a, b;
  /* What the sum multiplies the result by.  */
  int64_t factor;
  /* The last of its terms to be computed.  */
  gimple *last;
};

struct grouped_sum
{
  flat_sum sum;
  std::vector<term_group> groups;
  /* The addends that are in no group.  */
  std::vector<addend> rest;
};

/* The groups in SUM, once its addends have been repeated for so many
   ITERATIONS.  */
grouped_sum group_terms (const flat_sum &sum, lane_matcher &lanes,
                         unsigned iterations);

} // namespace loopcost

#endif
