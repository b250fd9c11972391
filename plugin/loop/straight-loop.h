/* A loop of one block whose count is known on entry.  Its iterations can be
   done by other code, which only has to leave the same values behind.  */

#ifndef LOOPCOST_LOOP_STRAIGHT_LOOP_H
#define LOOPCOST_LOOP_STRAIGHT_LOOP_H

#include "loop/count.h"

namespace loopcost
{

struct straight_loop
{
  class loop *loop = nullptr;
  loop_count count;
  std::vector<gphi *> phis;
  /* Without those and the exit test.  */
  std::vector<gimple *> body;
  /* Its SSA names that are read after it.  */
  std::vector<tree> outputs;
  /* Those of its PHIs and outputs that advance evenly.  */
  std::unordered_map<tree, affine_iv> inductions;
  /* All else that outlives an iteration, such as a sum.  */
  std::vector<tree> results;

  tree
  first_value (const gphi *phi) const
  {
    return PHI_ARG_DEF_FROM_EDGE (phi, loop_preheader_edge (loop));
  }
  tree
  next_value (const gphi *phi) const
  {
    return PHI_ARG_DEF_FROM_EDGE (phi, loop_latch_edge (loop));
  }
  /* All that it needs from outside, as GENERIC.  */
  std::vector<tree> inputs () const;
  /* What the induction NAME is in the given ITERATION, as GENERIC.  */
  tree value_in (tree name, tree iteration) const;
};

/* Whether STMT does no more than compute, load or store.  */
bool is_plain_statement (gimple *stmt);

/* Why LOOP is not of this kind; null if it is, and then it is in FOUND.  */
const char *match_straight_loop (class loop *loop, straight_loop &found);

} // namespace loopcost

#endif
