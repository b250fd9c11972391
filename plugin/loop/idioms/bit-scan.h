/* A value that follows from where the highest bit of a word is.  */

#ifndef LOOPCOST_LOOP_IDIOMS_BIT_SCAN_H
#define LOOPCOST_LOOP_IDIOMS_BIT_SCAN_H

#include "loop/idioms/piecewise.h"

namespace loopcost
{

struct bit_scan
{
  /* The result is CONSTANT plus or minus the leading zeros of INPUT, as a
     word.  */
  tree input;
  int sign;
  offset_int constant;
  /* A negative input is inverted first.  */
  bool skips_sign;
  /* The result for an input of 0, if that can occur.  */
  std::optional<offset_int> at_zero;
  piecewise_function proof;
};

std::optional<bit_scan> match_bit_scan (const outcome &result);

} // namespace loopcost

#endif
