/* Which loads of a job give the same vectors in each iteration of the loop
   around it, as the taps of a filter do.

   If that loop stores through a pointer that may reach them, they are loaded
   when first needed, and again each time unless a test has shown that it does
   not.  So there is no second copy of the loop.  */

#ifndef LOOPCOST_OPT_HELIUM_HOISTING_H
#define LOOPCOST_OPT_HELIUM_HOISTING_H

#include "loop/overlap.h"
#include "loop/vectors/job.h"

namespace loopcost
{

struct hoisting
{
  /* Null if nothing can be kept in vector registers.  */
  class loop *around = nullptr;
  /* By their numbers: loads that can be made in front of that loop, and those
     that can be kept once made, if TEST passes.  */
  std::set<size_t> ahead, kept;
  overlap_test test;
};

/* The same without any loads, for a job in BLOCK.  */
hoisting hoisting_around (basic_block block);

/* Adds the loads of JOB to FOUND, and gives them addresses that are valid in
   front of its loop.  */
void hoist_loads (vector_job &job, basic_block block, hoisting &found);

/* Whether all of ACCESS would load the same in front of STMT.  */
bool is_current_at (const lane_access &access, gimple *stmt);

} // namespace loopcost

#endif
