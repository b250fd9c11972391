/* Helium in the current function.  */

#ifndef LOOPCOST_MACHINE_HELIUM_STATEMENTS_H
#define LOOPCOST_MACHINE_HELIUM_STATEMENTS_H

#include "gcc.h"
#include "machine/helium/mark.h"

namespace loopcost::helium
{

/* Nothing unless STMT is an asm of the vectoriser's.  */
inline std::optional<mark>
mark_of (const gimple *stmt)
{
  const auto *text = dyn_cast<const gasm *> (stmt);
  return text ? mark_in (gimple_asm_string (text)) : std::nullopt;
}

} // namespace loopcost::helium

#endif
