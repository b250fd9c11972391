/* Loop structures with preheaders, simple latches and scalar evolutions, for a
   GIMPLE pass outside GCC's loop pipeline.  */

#ifndef LOOPCOST_GCC_LOOP_SCOPE_H
#define LOOPCOST_GCC_LOOP_SCOPE_H

#include "gcc.h"

namespace loopcost
{

class loop_scope
{
public:
  loop_scope ();
  ~loop_scope ();
  loop_scope (const loop_scope &) = delete;
  loop_scope &operator= (const loop_scope &) = delete;

private:
  /* Analysis has GCC record bounds on loops, which its later passes use.  A
     dry run puts back those that there were.  */
  struct recorded_bounds
  {
    class loop *loop;
    std::optional<widest_int> upper, likely, estimate;
  };
  std::vector<recorded_bounds> m_bounds;
};

/* Whether a pass that runs before cunrolli has loops to look at in FUN.  */
bool has_loops_for_early_pass (function *fun);

} // namespace loopcost

#endif
