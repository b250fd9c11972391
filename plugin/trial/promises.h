/* Compares the final code with and without loopcost's changes, for the
   promises of docs/safety.md.  Free of GCC's headers.  */

#ifndef LOOPCOST_TRIAL_PROMISES_H
#define LOOPCOST_TRIAL_PROMISES_H

#include "choose/decision.h"
#include "trial/observation.h"

namespace loopcost
{

struct baselines
{
  /* Stock GCC's code.  */
  observation stock;
  /* The same with what directives ask for, which may waive some promises.  */
  observation requested;

  std::optional<int64_t> max_stack_growth;
  /* The option max-growth, and what other functions have spent of it.  */
  std::optional<int64_t> max_growth;
  int64_t bytes_spent = 0;
};

/* The first promise that the code in CHANGED breaks.  */
std::optional<refusal> find_breach (const observation &changed,
                                    const baselines &before);

/* The most that an object grows if a function goes from BEFORE to AFTER.  */
int64_t growth_bound (const section_sizes &before, const section_sizes &after);

/* The refusal of BYTES more under LIMIT.  */
refusal over_max_growth (int64_t limit, int64_t bytes, int64_t spent);

} // namespace loopcost

#endif
