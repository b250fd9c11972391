/* What users ask for their loops.  Each question (each kind of clause) is
   answered by the first of: the overrides file; a loopcost or foreign pragma;
   #pragma GCC unroll; the attribute of the function that the loop was written
   in; a "disable" for the function that it was inlined into.  */

#ifndef LOOPCOST_DIRECTIVES_DIRECTIVES_H
#define LOOPCOST_DIRECTIVES_DIRECTIVES_H

#include "directives/clauses.h"

namespace loopcost
{

/* Set up pragmas, the attribute and the overrides file.  From the pass
   loopcost-directives on, which comes after inlining and before cunrolli, the
   notes on every loop have its location and what is asked for it.  */
void register_directives (const char *plugin_name);

/* The meaning of a value of GCC's loop::unroll.  */
clauses gcc_unroll_clauses (unsigned unroll);

} // namespace loopcost

#endif
