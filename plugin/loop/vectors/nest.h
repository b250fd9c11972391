/* A nest whose lanes are the iterations of its outer loop:

     for (c = 0; c < channels; c++)          for (c = 0; c < channels; c += 4)
       {                                       {
         sum = 0;                                sum[0:4] = 0;
         for (k = 0; k < taps; k++)              for (k = 0; k < taps; k++)
           sum += x[k * channels + c];             sum[0:4] += x[k * channels +
   c:4]; y[c] = sum;                             y[c:4] = sum[0:4]; } }

   All lanes have to take the same branches, so those stay as they are.  So do
   the addresses, which are then those of the first lane.  The rest of each
   block becomes a job for one vector.  */

#ifndef LOOPCOST_LOOP_VECTORS_NEST_H
#define LOOPCOST_LOOP_VECTORS_NEST_H

#include "choose/decision.h"
#include "loop/overlap.h"
#include "loop/straight-loop.h"
#include "loop/vectors/job.h"

namespace loopcost
{

struct block_job
{
  basic_block block;
  /* It has no count yet.  */
  vector_job job;
  /* The scalars that its outputs stand for.  */
  std::vector<tree> outputs;
  /* For each of its reductions: the store that takes the last lane.  */
  std::vector<gimple *> delays;
};

struct vector_nest
{
  /* The outer loop, all of whose PHIs and outputs are inductions.  */
  straight_loop plain;
  bool tests_first = false;
  /* In the order of execution.  */
  std::vector<block_job> blocks;
  /* Those that need vectors in their place.  */
  std::vector<gphi *> phis;
  /* What the jobs take over.  */
  statement_set replaced;
  std::vector<gimple *> stores;
  /* That no lane reaches the memory that another one stores to.  */
  overlap_test test;

  /* The block whose job makes the vector for argument NUMBER of PHI, unless
     that is one of the PHIS.  */
  basic_block source_of (const gphi *phi, unsigned number) const;
};

/* Why LOOP is not of this kind; nothing if it is, and then it is in FOUND.  */
std::optional<refusal> match_vector_nest (class loop *loop,
                                          vector_nest &found);

} // namespace loopcost

#endif
