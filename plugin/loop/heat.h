/* What the clauses "hot" and "cold" mean for the current function.  A loop
   without either is as hot as the code around it.  */

#ifndef LOOPCOST_LOOP_HEAT_H
#define LOOPCOST_LOOP_HEAT_H

#include "gcc.h"

namespace loopcost
{

struct function_heat
{
  /* The user's flags say so, whatever loopcost has made of them since.  */
  bool is_built_for_size = false;
  /* And effort has not overruled them, so only hot code gets bytes.  */
  bool stays_small = false;
  /* The function is hot, or one of its loops.  */
  bool is_hot = false;
};

/* Call this once the notes on FUN's loops have their clauses.  */
void take_heat (function *fun);
function_heat heat_of_function ();

/* The loop, or the function's body, whose heat LOOP has a share in; null if
   none has any.  The body shares in that of its hottest loop.  */
class loop *scope_of_heat (class loop *loop);

} // namespace loopcost

#endif
