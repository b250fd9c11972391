/* The parts of Arm's late work on low-overhead loops.  All of it runs after
   register allocation, and before GCC places its literal pools.  */

#ifndef LOOPCOST_MACHINE_ARM_RTL_H
#define LOOPCOST_MACHINE_ARM_RTL_H

#include "machine/target.h"
#include "spelling.h"

namespace loopcost::arm
{

/* rtl.cc */

rtx link_register ();

std::string name_of (const_rtx reg);

/* An instruction that GCC has no pattern for.  TEXT names the registers
   itself, and %l0 stands for LABEL.  */
rtx make_asm (std::string text, const std::vector<rtx> &reads,
              const std::vector<rtx> &writes, rtx_insn *label = nullptr);

/* Whether INSN is from make_asm, and its text has the START.  */
bool is_own_asm (const rtx_insn *insn, const char *start);

void replace_pattern (rtx_insn *insn, rtx pattern);

/* If INSN tells the debugger of a value in REG, which no longer holds it,
   make that value unknown.  */
void forget_in_debug_insn (rtx_insn *insn, rtx reg);

/* Whether GCC will load an operand of INSN from a pool among the code.  */
bool needs_literal (rtx_insn *insn);

/* Upper bounds on distances in the final code.  */
class distances
{
public:
  distances ();

  /* Bytes from the start of FROM to the end of TO; nothing if TO comes first
     or lies in another section.  */
  std::optional<int64_t> between (const rtx_insn *from,
                                  const rtx_insn *to) const;

  /* Whether le or wls is sure to span the code from FROM to TO.  */
  bool in_reach (const rtx_insn *from, const rtx_insn *to) const;

private:
  struct place
  {
    int section;
    int64_t start;
    int64_t end;
    /* The instructions before it, as an index into m_literal_bytes.  */
    size_t rank;
  };

  std::map<int, place> m_places;
  /* For each N, the bytes of literals that the first N instructions need.  */
  std::vector<int64_t> m_literal_bytes;
};

/* loop-start.cc */

/* The edge into the loop that END closes, if it has just one.  */
edge entry_of (const rtx_insn *end);

/* Keep the prologue, which saves lr, ahead of a guard that can become wls. */
void reserve_while_start (const machine_loop &loop);

/* Make wls of LOOP's guard, or failing that shorten its dls.  */
void choose_start (machine_loop &loop, const distances &sizes);

/* tail-predication.cc */

/* Make LOOP one of dlstp and letp, or say why not.  */
bool predicate_tail (machine_loop &loop, element_count elements);

} // namespace loopcost::arm

#endif
