/* The proof behind tail predication on Arm's MVE.  Free of GCC's headers.

   The tail is the lanes past the last element.  A loop predicated by vctp
   masks it in some instructions of the last iteration; dlstp and letp mask it
   in all, on top of any predicate of their own.  The two agree as long as
   nothing observes a lane that only the first would have written.

   The proof reads assembly text, so that it rests on what the architecture
   says of each mnemonic and not on how one GCC version models it.  */

#ifndef LOOPCOST_MACHINE_ARM_MVE_LANES_H
#define LOOPCOST_MACHINE_ARM_MVE_LANES_H

#include "machine/arm/mve-syntax.h"

#include <vector>

namespace loopcost
{

/* An instruction at its place in a loop.  */
struct mve_step : mve_instruction
{
  /* The predicate register leaves out the tail, and perhaps more.  */
  bool tail_is_false = false;

  bool
  masks_tail () const
  {
    return predicated && tail_is_false;
  }
};

struct tail_proof
{
  /* Empty if the proof holds.  */
  std::string failure;
  /* For each instruction: the old value of its first operand is not needed
     if it has no predicate but that of the loop instructions.  */
  std::vector<bool> overwrites;
};

/* BODY is the vector instructions of an iteration without the vctp, which
   has lanes of LANE_BITS.  LIVE_OUT is read after the loop.  The predicates
   that the body makes are the caller's to follow.  */
tail_proof prove_tail_unobserved (const std::vector<mve_step> &body,
                                  unsigned lane_bits, mve_registers live_out);

} // namespace loopcost

#endif
