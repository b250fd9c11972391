/* All that loopcost knows of a target.  The file of each target is compiled
   for all of them, and is empty for the others.  */

#ifndef LOOPCOST_MACHINE_TARGET_H
#define LOOPCOST_MACHINE_TARGET_H

#include "gcc.h"
#include "machine/back-end.h"
#include "machine/core.h"
#include "machine/hardware-loop-traits.h"

/* Each back end's header defines a macro that no other does.  */
#if defined(TARGET_THUMB2)
#define LOOPCOST_TARGET_ARM
#elif defined(TARGET_POWERPC64)
#define LOOPCOST_TARGET_POWERPC
#else
#define LOOPCOST_TARGET_PLAIN
#endif

namespace loopcost
{

/* A vector loop whose lane predicate takes the number of elements left. */
struct element_count
{
  enum class early_stop
  {
    if_negative,
    /* The same of what is left after the first vector, which may wrap.  */
    if_rest_is_negative
  };

  /* What each iteration but the last handles.  */
  unsigned lanes = 0;
  /* The counts that the predicate takes for large, but with which the loop
     makes only one iteration.  */
  std::optional<early_stop> stops;
};

/* A hardware loop in the instruction stream.  */
struct machine_loop
{
  /* The branch that counts and closes it.  */
  rtx_insn *end = nullptr;
  std::optional<element_count> elements;

  /* The mnemonics that it ended up with, if they are not the usual ones.  */
  const char *instructions = nullptr;
  /* Why it ended up as an ordinary loop, if the target knows.  */
  std::string failure;
  /* Why its lanes are not predicated by the loop instructions.  */
  std::string predication_failure;
};

/* A processor's loop instructions.  */
class hardware_loop_target
{
public:
  virtual hardware_loop_traits traits () const = 0;

  virtual unsigned counter_register () const = 0;

  /* Whether the register allocator would not find that register itself.  */
  virtual bool counter_needs_binding () const = 0;

  /* Whether WORD, in lower case, hints that an asm changes the counter.  */
  virtual bool endangers_counter (std::string_view word) const = 0;

  /* Whether a jump through a table needs the counter's register.  */
  virtual bool jump_tables_use_counter () const = 0;

  /* If CALL makes a predicate for the first so many lanes of a vector, and
     the loop instructions can do that too, the lanes of a whole vector.  */
  virtual unsigned
  lanes_predicated_by (const gcall *) const
  {
    return 0;
  }

  /* The pattern of a branch that takes one from COUNTER and goes to LABEL
     unless that leaves zero; null if GCC's doloop_end will do.  */
  virtual rtx
  loop_end_pattern (rtx /* counter */, rtx /* label */) const
  {
    return NULL_RTX;
  }

  /* The pattern that loads COUNT into the counter's register.  It is no plain
     move, which GCC would see through and take another register for.  */
  virtual rtx loop_start_pattern (rtx count) const = 0;

  /* Whether the closing branch can only go to an earlier address.  */
  virtual bool
  branches_only_back () const
  {
    return false;
  }

  /* Once registers are allocated, but the prologue is not yet placed.  */
  virtual void
  before_prologue (const std::vector<machine_loop *> & /* loops */) const
  {
  }

  /* Once registers and the order of blocks are final: choose the best form
     of each of LOOPS, or make it an ordinary loop.  */
  virtual void
  finish (const std::vector<machine_loop *> & /* loops */) const
  {
  }

  /* Once lengths are final: whether JUMP is written as a loop instruction.  */
  virtual bool is_loop_end (rtx_insn *jump) const = 0;

protected:
  ~hardware_loop_target () = default;
};

/* The processor that the current function is compiled for.  */
core target_core ();

/* For that: the row that -mtune or else -mcpu names, or else the USUAL one. */
core chosen_core (const char *usual);

/* Null unless the current function's processor has hardware loops.  */
const hardware_loop_target *hardware_loops ();

} // namespace loopcost

#endif
