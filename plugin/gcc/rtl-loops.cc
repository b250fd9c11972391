#include "gcc/rtl-loops.h"
#include "gcc/pass.h"

namespace loopcost
{
namespace
{

int remembered_function = -1;
/* By the loops' numbers of that time, and by UID.  */
std::vector<const loop_notes *> remembered_notes;
std::unordered_map<int, int> loop_of_instruction;

unsigned
remember (function *fun)
{
  remembered_function = fun->funcdef_no;
  remembered_notes.assign (number_of_loops (fun), nullptr);
  loop_of_instruction.clear ();
  for (class loop *loop : loops_list (fun, 0))
    if (has_notes (loop))
      remembered_notes[loop->num] = &notes_on (loop);
  basic_block block;
  FOR_EACH_BB_FN (block, fun)
  for (const rtx_insn *insn : instructions_of (block))
    loop_of_instruction[INSN_UID (insn)] = block->loop_father->num;
  return 0;
}

} // namespace

final_loops::final_loops ()
{
  loop_optimizer_init (AVOID_CFG_MODIFICATIONS);
  m_notes.resize (number_of_loops (cfun));
  if (remembered_function != cfun->funcdef_no)
    return;
  std::vector<std::map<int, int>> votes (m_notes.size ());
  std::vector<int> most_votes (m_notes.size ());
  basic_block block;
  FOR_EACH_BB_FN (block, cfun)
  for (const rtx_insn *insn : instructions_of (block))
    {
      const int loop = block->loop_father->num;
      const auto old = loop_of_instruction.find (INSN_UID (insn));
      if (loop != 0 && old != loop_of_instruction.end ()
          && ++votes[loop][old->second] > most_votes[loop])
        {
          most_votes[loop]++;
          m_notes[loop] = remembered_notes[old->second];
        }
    }
}

final_loops::~final_loops ()
{
  loop_optimizer_finalize ();
  free_dominance_info (CDI_DOMINATORS);
}

std::vector<rtx_insn *>
instructions_of (basic_block block)
{
  std::vector<rtx_insn *> instructions;
  rtx_insn *insn;
  FOR_BB_INSNS (block, insn)
  if (NONDEBUG_INSN_P (insn))
    instructions.push_back (insn);
  return instructions;
}

void
remember_rtl_loops (bool (*wanted) ())
{
  add_pass ({ "loopcost-remember-loops", RTL_PASS, wanted, remember },
            PASS_POS_INSERT_AFTER, "loop2_invariant");
}

} // namespace loopcost
