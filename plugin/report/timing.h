/* Lists the compiled functions in the report, each with the modelled time of
   its final code by loop and by source line.  loopcost-tune sets samples of
   the program counter against it.  */

#ifndef LOOPCOST_REPORT_TIMING_H
#define LOOPCOST_REPORT_TIMING_H

namespace loopcost
{

/* Whether the report is to have those times.  */
bool times_functions ();

/* Call this after adding all the passes that change the code.  */
void add_timing_passes ();

} // namespace loopcost

#endif
