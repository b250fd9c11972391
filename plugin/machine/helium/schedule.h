/* A vector instruction holds its unit for two cycles, and one of another unit
   can start in the second.  So loads, products and the rest should alternate.
 */

#ifndef LOOPCOST_MACHINE_HELIUM_SCHEDULE_H
#define LOOPCOST_MACHINE_HELIUM_SCHEDULE_H

#include "machine/helium/program.h"

namespace loopcost::helium
{

/* CODE in an order that keeps its dependences.  An instruction may go ahead of
   REACH others to overlap, at the price of registers.  */
std::vector<instruction> schedule (const std::vector<instruction> &code,
                                   size_t reach);

} // namespace loopcost::helium

#endif
