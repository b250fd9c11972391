/* The pass that closes exit values.  It runs twice, both times ahead of GCC's
   own final value replacement.  */

#ifndef LOOPCOST_OPT_EXIT_VALUE_PASS_H
#define LOOPCOST_OPT_EXIT_VALUE_PASS_H

#include "gcc/pass.h"

namespace loopcost
{

/* Takes only loops that disappear.  It runs before loops are rotated, since
   the guards that rotation adds would hide the sums in a nest.  */
extern const pass_definition early_exit_values_pass;

/* Runs once bounds have been hoisted from memory, but before PRE carries
   expressions across the back edge.  It has the last word on each loop.  */
extern const pass_definition exit_values_pass;

} // namespace loopcost

#endif
