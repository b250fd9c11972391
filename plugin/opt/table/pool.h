/* The tables of a translation unit, one for each distinct content.  */

#ifndef LOOPCOST_OPT_TABLE_POOL_H
#define LOOPCOST_OPT_TABLE_POOL_H

#include "opt/table/image.h"

namespace loopcost
{

/* Whether an equal table has been decided on.  */
bool table_exists (const table_image &image);

/* Count IMAGE as decided on, which is all that a dry run does.  */
void remember_table (const table_image &image);

/* The read-only VAR_DECL that holds IMAGE, made on first use.  */
tree table_for (const table_image &image);

/* What those take so far, with the most that aligning them can add.  Any that
   GCC has placed after a section anchor are left out: it writes those with its
   object blocks.  */
int64_t bytes_of_tables ();

} // namespace loopcost

#endif
