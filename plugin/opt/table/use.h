/* What would become of a table and of the values read from it.  */

#ifndef LOOPCOST_OPT_TABLE_USE_H
#define LOOPCOST_OPT_TABLE_USE_H

#include "choose/nest-facts.h"
#include "opt/table/image.h"
#include "opt/table/search.h"

namespace loopcost
{

/* The most lasting place in which NAME is stored, perhaps after widening.  */
destination where_stored (tree name);

/* Whether the planner will take CANDIDATE for an initialiser whatever its
   contents, so that evaluating it can be saved.  */
bool surely_initialises (const table_candidate &candidate);

/* GCC may index a table by one of the loop's own counters, and take the start
   of that from the table's address.  Whether that is close to 2^31 bytes.  */
bool risks_far_offset (const table_candidate &candidate,
                       const table_image &image);

} // namespace loopcost

#endif
