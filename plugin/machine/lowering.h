/* The sketch of a statement: the instructions that GCC is likely to make of
   it.  */

#ifndef LOOPCOST_MACHINE_LOWERING_H
#define LOOPCOST_MACHINE_LOWERING_H

#include "loop/evaluator/value.h"
#include "machine/core.h"

namespace loopcost
{

/* Whether STMT is a load that takes no constant offset.  */
bool needs_index (gimple *stmt, const core &target);

/* FIRST and SECOND are the operands of STMT, where they are constants.  */
sketch lower (gimple *stmt, const core &target, const value &first = {},
              const value &second = {});

} // namespace loopcost

#endif
