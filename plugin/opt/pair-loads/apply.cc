#include "opt/pair-loads/apply.h"

namespace loopcost
{
namespace
{

/* Between FROM and TO, the registers of LOAD will hold other values than the
   debugger is told.  */
void
forget_debug_values (rtx_insn *load, rtx_insn *from, rtx_insn *to)
{
  for (rtx_insn *insn = from; insn != to; insn = NEXT_INSN (insn))
    if (DEBUG_BIND_INSN_P (insn) && share_a_register (load, insn))
      {
        INSN_VAR_LOCATION_LOC (insn) = gen_rtx_UNKNOWN_VAR_LOC ();
        df_insn_rescan_debug_internal (insn);
      }
}

} // namespace

void
pair_up (std::vector<rtx_insn *> &code, const load_pairing &pair)
{
  rtx_insn **const at = code.data ();
  rtx_insn *last = at[pair.meeting - 1];
  if (pair.meeting != pair.first_end)
    for (size_t i = pair.first_begin; i < pair.first_end; i++)
      {
        forget_debug_values (at[i], at[i], last);
        reorder_insns (at[i], at[i], last);
        last = at[i];
      }
  if (pair.meeting != pair.second_begin)
    for (size_t i = pair.second_begin; i < pair.second_end; i++)
      {
        forget_debug_values (at[i], last, at[i]);
        reorder_insns (at[i], at[i], last);
        last = at[i];
      }
  std::rotate (at + pair.first_begin, at + pair.first_end, at + pair.meeting);
  std::rotate (at + pair.meeting, at + pair.second_begin,
               at + pair.second_end);
}

} // namespace loopcost
