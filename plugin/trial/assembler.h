/* Measures one function with the assembler, in a trial's child.  GCC's own
   lengths of instructions are up to a quarter too long on Thumb and can be too
   short on x86, so no difference of two such sums could hold a cap.  */

#ifndef LOOPCOST_TRIAL_ASSEMBLER_H
#define LOOPCOST_TRIAL_ASSEMBLER_H

#include "trial/observation.h"

namespace loopcost
{

/* Tells the bytes of the tables that GCC has yet to write.  */
using table_meter = int64_t (*) ();

/* Have GCC write the current function into a temporary file of its own.  */
void divert_assembly ();

/* Assemble that with the constants so far, and add the tables.  Returns false
   if the assembler fails.  */
bool assemble_diverted (section_sizes &sections, table_meter bytes_of_tables);

} // namespace loopcost

#endif
