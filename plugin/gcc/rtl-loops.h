/* Finds the notes of loops again, after GCC has dropped its loop tree.  Most
   instructions keep their UIDs, so a loop is the one that most of its
   instructions were in.  */

#ifndef LOOPCOST_GCC_RTL_LOOPS_H
#define LOOPCOST_GCC_RTL_LOOPS_H

#include "gcc/loop-notes.h"

namespace loopcost
{

/* The loops of the final control flow, for as long as this lives.  */
class final_loops
{
public:
  final_loops ();
  ~final_loops ();
  final_loops (const final_loops &) = delete;
  final_loops &operator= (const final_loops &) = delete;

  /* Null for a loop that GCC has made or lost track of.  */
  const loop_notes *
  notes_on (const class loop *loop) const
  {
    return m_notes[loop->num];
  }

private:
  std::vector<const loop_notes *> m_notes;
};

/* Debug instructions aside.  */
std::vector<rtx_insn *> instructions_of (basic_block block);

/* Add the pass that remembers the loops, in functions for which it is WANTED.
 */
void remember_rtl_loops (bool (*wanted) ());

} // namespace loopcost

#endif
