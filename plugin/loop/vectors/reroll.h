/* Rolls up a loop that is unrolled in the source:

     for (i = 0; i < n; i += 2)            for (i = 0; i < (n + 1) / 2 * 2;
   i++) s += x[i] * y[i],                     s += x[i] * y[i]; s += x[i + 1] *
   y[i + 1];  */

#ifndef LOOPCOST_LOOP_VECTORS_REROLL_H
#define LOOPCOST_LOOP_VECTORS_REROLL_H

#include "loop/vectors/job.h"

namespace loopcost
{

/* Returns the lanes that JOB now has for each of its old ones.  */
unsigned reroll (vector_job &job,
                 const std::function<size_t (gimple *)> &position_of);

} // namespace loopcost

#endif
