/* What the target charges for one arithmetic operation.  */

#ifndef LOOPCOST_ANALYSIS_COST_OPERATION_COST_H
#define LOOPCOST_ANALYSIS_COST_OPERATION_COST_H

#include "gcc.h"

namespace loopcost
{

/* Cycles for the binary operation CODE on two registers of TYPE.  */
double operation_cycles (rtx_code code, tree type);

/* The registers that a value of TYPE takes.  */
unsigned registers_for (tree type);

/* Whether the target has to call a library routine for MULT or UDIV in the
   integer TYPE.  */
bool needs_library_call (rtx_code code, tree type);

} // namespace loopcost

#endif
