/* Local arrays that GCC would split into registers if all their indices were
   constant.  */

#ifndef LOOPCOST_OPT_FULL_UNROLL_LOCAL_ARRAYS_H
#define LOOPCOST_OPT_FULL_UNROLL_LOCAL_ARRAYS_H

#include "gcc.h"

namespace loopcost
{

struct local_array
{
  tree object = NULL_TREE;
  /* The innermost loop around each access with a variable index.  */
  std::vector<class loop *> indexing_loops;
};

/* Those with at least one variable index, in the order of their first use.  */
std::vector<local_array> find_local_arrays (function *fun);

} // namespace loopcost

#endif
