/* Pairing loads.  On Cortex-M3, M4 and M33 a load takes two cycles, or one
   straight after another load.  GCC's scheduler sees a delay to fill instead,
   and moves them apart:

     ldr  r4, [r0]                  ldr  r4, [r0]
     adds r2, #1                    ldr  r5, [r1]
     ldr  r5, [r1]                  adds r2, #1

   Only loads move, once registers are allocated, so this costs no bytes.  */

#ifndef LOOPCOST_OPT_PAIR_LOADS_PROPOSE_H
#define LOOPCOST_OPT_PAIR_LOADS_PROPOSE_H

#include "gcc.h"

namespace loopcost
{

/* Two runs of loads in a block's instructions, which can both move to just
   before the one at MEETING.  Each is a range of indices.  */
struct load_pairing
{
  size_t first_begin = 0;
  size_t first_end = 0;
  size_t meeting = 0;
  size_t second_begin = 0;
  size_t second_end = 0;
};

/* The first pairing in CODE whose runs start at FROM or later.  GCC's dataflow
   and alias analysis have to be up to date.  */
std::optional<load_pairing> find_pairing (const std::vector<rtx_insn *> &code,
                                          size_t from);

/* Whether one of A and B sets a register that the other reads or sets.  */
bool share_a_register (rtx_insn *a, rtx_insn *b);

} // namespace loopcost

#endif
