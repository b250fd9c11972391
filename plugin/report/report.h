/* The one place where decisions leave the plugin: as remarks, as warnings and
   as records of the JSON report.  */

#ifndef LOOPCOST_REPORT_REPORT_H
#define LOOPCOST_REPORT_REPORT_H

#include "choose/decision.h"
#include "gcc.h"
#include "report/records.h"

namespace loopcost
{

/* Report CHOICE for the loop of the current function at WHERE.  */
void report (location_t where, const decision &choice);

/* The same for FUNCTION as a whole, from an interprocedural pass.  */
void report_for_function (tree function, const decision &choice);

/* The current function has been compiled.  */
void report_function (function_record timed);

/* Write the JSON report, if one is wanted, when the compiler finishes.  */
void register_report (const char *plugin_name);

} // namespace loopcost

#endif
