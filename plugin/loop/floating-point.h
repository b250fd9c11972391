/* Where floating point at run time can differ from GCC's constant folder, or
   from one version of a loop to another.  */

#ifndef LOOPCOST_LOOP_FLOATING_POINT_H
#define LOOPCOST_LOOP_FLOATING_POINT_H

#include "gcc.h"

namespace loopcost
{

/* Whether STMT rounds or compares floating-point scalars or vectors, as
   opposed to moving them or changing their sign.  */
bool computes_floats (const gimple *stmt);
/* Whether a statement of LOOP does.  */
bool computes_floats (const class loop *loop);

/* Whether the result of STMT keeps more bits than its type has for as long as
   it stays in a register, as on x87.  */
bool has_excess_precision (const gimple *stmt);

/* Whether the target has a fused multiply-add for TYPE.  */
bool can_fuse (tree type);

/* Whether the flags let GCC compute STMT in a way that gives another result
   than folding it does: fused, reassociated, or by the C library.  */
bool may_differ_from_folding (const gimple *stmt);

/* The SSA names of a function that are computed from floating-point values.  A
   test of one can go either way at run time, whatever folding it gives.  */
class float_dependence
{
public:
  explicit float_dependence (function *fun);

  /* Whether BRANCH tests such a name.  */
  bool decides (gimple *branch) const;

private:
  std::vector<bool> m_dependent;
};

} // namespace loopcost

#endif
