/* Sets of hard registers, and which of them an instruction needs.  */

#ifndef LOOPCOST_MACHINE_ARM_REGISTERS_H
#define LOOPCOST_MACHINE_ARM_REGISTERS_H

#include "machine/arm/rtl.h"

namespace loopcost::arm
{

using register_set = std::bitset<FIRST_PSEUDO_REGISTER>;

register_set reads_of (const rtx_insn *insn);
register_set writes_of (const rtx_insn *insn);
register_set as_set (const_bitmap live);
std::vector<rtx> as_operands (const register_set &registers);

/* Delete the instructions of BLOCK, a whole loop, whose results only feed
   themselves.  GCC's late clean-up does not see those.  */
void sweep_loop (basic_block block, const register_set &live_after);

} // namespace loopcost::arm

#endif
