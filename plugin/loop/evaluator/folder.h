/* Folding one statement on known operands, with GCC's own folder and in the
   statement's own type.  Whatever is undefined, could trap, or could set errno
   or a floating-point flag other than inexact, stays unknown.  */

#ifndef LOOPCOST_LOOP_EVALUATOR_FOLDER_H
#define LOOPCOST_LOOP_EVALUATOR_FOLDER_H

#include "loop/evaluator/value.h"

namespace loopcost
{

/* The value of the SSA name that STMT sets, or nothing if STMT has to stay.
   After an identity such as x * 1 the value is that of x, known or not.  */
std::optional<value> fold_statement (gimple *stmt, const environment &known);

/* The edge that the test or switch STMT takes, or null.  */
edge fold_branch (gimple *stmt, const environment &known);

/* Whether GCC may fold CALL once its arguments are constant, and table-math
   allows it.  */
bool is_foldable_call (const gcall *call);

/* The evaluator's steps that folding STMT is worth.  */
unsigned folding_effort (gimple *stmt);
/* The further steps that CALL takes, on the values in KNOWN.  */
uint64_t call_effort (gimple *call, const environment &known);

} // namespace loopcost

#endif
