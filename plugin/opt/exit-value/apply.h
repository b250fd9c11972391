/* Replacing the values that a loop leaves behind by their closed forms:

     for (i = 0; i < n; i++)
       sum += i;                  sum += (n >> 1) * ((n - 1) | 1);  */

#ifndef LOOPCOST_OPT_EXIT_VALUE_APPLY_H
#define LOOPCOST_OPT_EXIT_VALUE_APPLY_H

#include "opt/exit-value/propose.h"

namespace loopcost
{

/* A closed form may read what an earlier loop leaves, so close later loops
   first.  The CFG needs cleaning up afterwards.  */
void close_exit_values (const exit_values &values);

} // namespace loopcost

#endif
