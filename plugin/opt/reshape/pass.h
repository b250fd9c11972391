/* The passes that run the transformations of choose/reshapings.def.  Those of
   one pass compete for its loops, and each pass sees what the last has made.
 */

#ifndef LOOPCOST_OPT_RESHAPE_PASS_H
#define LOOPCOST_OPT_RESHAPE_PASS_H

#include "directives/clauses.h"
#include "gcc/pass.h"

namespace loopcost
{

/* The early ones go in front of GCC's cunrolli, and most others in front of
   pre.  */
void add_early_reshaping_passes ();
void add_reshaping_passes ();

/* Whether ASKED forces a transformation that needs a scalar loop.  */
bool forces_change_to_scalar_loop (const clauses &asked);

} // namespace loopcost

#endif
