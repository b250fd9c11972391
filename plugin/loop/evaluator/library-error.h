/* Follows the C library's error through the evaluator, by interval arithmetic.
   In

     (float) (0.54 - 0.46 * cos (x))

   the cosine may be any of a few neighbouring doubles.  So may the product and
   the difference, but as a rule they all round to one float, which is then
   known for certain.  */

#ifndef LOOPCOST_LOOP_EVALUATOR_LIBRARY_ERROR_H
#define LOOPCOST_LOOP_EVALUATOR_LIBRARY_ERROR_H

#include "loop/evaluator/value.h"

namespace loopcost
{

/* FOLDED, the result of STMT on the values in KNOWN, with the doubt that it
   inherits from them or that STMT adds.  KNOWN ends as it began.  */
value allow_for_library (gimple *stmt, value folded, environment &known);

} // namespace loopcost

#endif
