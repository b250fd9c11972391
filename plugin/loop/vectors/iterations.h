/* An innermost loop as a job whose lanes are its iterations.  A loop that is
   unrolled in the source is rolled up again, and gets a lane for each copy. */

#ifndef LOOPCOST_LOOP_VECTORS_ITERATIONS_H
#define LOOPCOST_LOOP_VECTORS_ITERATIONS_H

#include "choose/decision.h"
#include "loop/straight-loop.h"
#include "loop/vectors/job.h"

namespace loopcost
{

struct vector_loop
{
  /* Its count, its outputs and the inductions among those.  */
  straight_loop plain;
  vector_job job;
  /* The lanes of one iteration.  */
  unsigned copies = 1;

  /* Accesses to one place in all iterations.  Such a load is made before the
     job, which knows its value by the load's name.  */
  std::vector<size_t> fixed_loads;
  /* Such a store is made after it, with the result of a reduction.  */
  std::vector<std::pair<size_t, size_t>> fixed_stores;
  /* The reduction that gives each other output.  */
  std::unordered_map<tree, size_t> results;

  /* The order of statements in an iteration.  */
  std::unordered_map<const gimple *, size_t> positions;
};

/* Why LOOP is not of this kind; nothing if it is, and then it is in FOUND.
   Dependences through memory are left to loop/vectors/dependences.h.  */
std::optional<refusal> match_vector_loop (class loop *loop,
                                          vector_loop &found);

} // namespace loopcost

#endif
