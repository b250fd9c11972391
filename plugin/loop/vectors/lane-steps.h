/* How the values in a nest differ from one iteration of its outer loop to the
   next, at the same point of the inner loops.  */

#ifndef LOOPCOST_LOOP_VECTORS_LANE_STEPS_H
#define LOOPCOST_LOOP_VECTORS_LANE_STEPS_H

#include "loop/straight-loop.h"

namespace loopcost
{

class lane_steps
{
public:
  /* The PHIs of OUTER are all among its inductions.  What the LOADS give
     is data, wherever it comes from.  */
  lane_steps (const straight_loop &outer, const statement_set &loads);

  /* For a name or GENERIC: that difference in sizetype, if it is the same
     throughout the nest.  Null for data, which may differ in any way.  */
  tree step_of (tree value) const;

  bool
  is_uniform (tree value) const
  {
    tree step = step_of (value);
    return step && integer_zerop (step);
  }

private:
  tree step_of_statement (gimple *stmt) const;
  tree step_of_phi (const gphi *phi) const;
  tree step_of_operation (tree_code code, tree type, tree a, tree b) const;

  const straight_loop &m_outer;
  std::unordered_map<tree, tree> m_steps;
};

} // namespace loopcost

#endif
