/* Gets notes on loops past GCC's interprocedural passes: identical code
   folding, which does not see them, and -flto, which does not save them.  */

#ifndef LOOPCOST_DIRECTIVES_WHOLE_PROGRAM_H
#define LOOPCOST_DIRECTIVES_WHOLE_PROGRAM_H

#include "directives/clauses.h"
#include "gcc.h"

namespace loopcost
{

/* What is asked for FUNCTION, for an interprocedural pass.  It is as hot as
   its hottest loop.  */
clauses clauses_before_inlining (tree function);

void register_whole_program_hooks (const char *plugin_name);

} // namespace loopcost

#endif
