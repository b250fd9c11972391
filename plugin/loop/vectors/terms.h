/* A sum that is written out, as jobs whose lanes are its terms:

     s = c[0] * x[7] + c[1] * x[6] + ... + c[7] * x[0];  */

#ifndef LOOPCOST_LOOP_VECTORS_TERMS_H
#define LOOPCOST_LOOP_VECTORS_TERMS_H

#include "loop/idioms/sums.h"
#include "loop/vectors/job.h"

namespace loopcost
{

/* Terms that are alike and have one FACTOR in their sum.  */
struct term_run
{
  vector_job job;
  int64_t factor;
  /* The numbers of its addends.  */
  std::vector<size_t> addends;
};

/* For each group of like terms in SUM, the ways to lay it out in lanes.  Its
   loads are not yet known to be free to move.  */
std::vector<std::vector<term_run>> runs_in (const flat_sum &sum);

} // namespace loopcost

#endif
