/* Moving two runs of loads together.  */

#ifndef LOOPCOST_OPT_PAIR_LOADS_APPLY_H
#define LOOPCOST_OPT_PAIR_LOADS_APPLY_H

#include "opt/pair-loads/propose.h"

namespace loopcost
{

/* Reorders both the function's instructions and CODE.  */
void pair_up (std::vector<rtx_insn *> &code, const load_pairing &pair);

} // namespace loopcost

#endif
