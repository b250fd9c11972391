/* Proving that two integers are equal, also where GCC keeps them in separate
   PHIs:

     for (left = n - 1, i = 1; i < n; left--, i++)
       ... left is n - i ...  */

#ifndef LOOPCOST_LOOP_EQUAL_VALUES_H
#define LOOPCOST_LOOP_EQUAL_VALUES_H

#include "gcc.h"

namespace loopcost
{

/* Whether A and B have the same bits wherever both can be computed.  */
bool same_value (tree a, tree b);

} // namespace loopcost

#endif
