/* Replacing expressions by lookups.  A table is indexed by iteration numbers
   alone, so no address depends on the program's data.  */

#ifndef LOOPCOST_OPT_TABLE_APPLY_H
#define LOOPCOST_OPT_TABLE_APPLY_H

#include "opt/table/propose.h"

namespace loopcost
{

/* Make the lookups of GROUPS and remove what they leave unused.  */
void make_lookups (const std::vector<const table_group *> &groups);

} // namespace loopcost

#endif
