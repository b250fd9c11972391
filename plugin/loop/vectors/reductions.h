/* What a loop does with a value that it carries round.  */

#ifndef LOOPCOST_LOOP_VECTORS_REDUCTIONS_H
#define LOOPCOST_LOOP_VECTORS_REDUCTIONS_H

#include "loop/vectors/job.h"

namespace loopcost
{

/* The reduction of TYPE, without its initial value, by which an iteration
   makes NEXT of CARRIED.  Nothing if the order of iterations matters.  */
std::optional<reduction> match_reduction (const formula *carried,
                                          const formula *next, tree type,
                                          formula_pool &pool);

} // namespace loopcost

#endif
