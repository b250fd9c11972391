/* Whether to have GCC vectorise a loop that -O2 declines because it needs an
   epilogue or a test for overlap, or to stop it where vectors would stall.
   Free of GCC's headers.  */

#ifndef LOOPCOST_CHOOSE_VECTORIZE_PLAN_H
#define LOOPCOST_CHOOSE_VECTORIZE_PLAN_H

#include "choose/policy.h"
#include "choose/vector-outlook.h"

namespace loopcost
{

struct vectorize_facts
{
  loop_summary summary;
  switch_clause asked = switch_clause::none;
  vector_outlook outlook;
  /* Why only a directive may have it vectorised.  */
  std::string hazard;
  /* The trip count if it is a constant.  */
  std::optional<uint64_t> trips;
  bool would_flush_denormals = false;
  bool only_copies_or_fills = false;
  /* This version of GCC does not decline a loop for its epilogue.  */
  bool epilogue_is_allowed = false;
};

gain estimate_vectors (const vectorize_facts &facts, const core &target);

/* Nothing for a loop that is best left to -O2.  */
std::optional<decision> plan_vectorization (const vectorize_facts &facts,
                                            const policy &rules);

/* Whether the loop is to have vectors.  MAY_ASK tells whether GCC can be had
   to take more than it does at -O2.  */
bool will_vectorize (const vectorize_facts &facts, const policy &rules,
                     bool may_ask);

} // namespace loopcost

#endif
