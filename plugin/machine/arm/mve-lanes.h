/* The proof behind tail predication on Arm's MVE.  Free of GCC's headers.

   A loop predicated by vctp masks some of its instructions in the last
   iteration; dlstp and letp mask them all.  The two agree as long as nothing
   observes a lane that only the first would have written.

   The proof reads assembly text, so that it rests on what the architecture
   says of each mnemonic and not on how one GCC version models it.  */

#ifndef LOOPCOST_MACHINE_ARM_MVE_LANES_H
#define LOOPCOST_MACHINE_ARM_MVE_LANES_H

#include <bitset>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace loopcost
{

/* A set of the registers q0 to q7.  */
using mve_registers = std::bitset<8>;

struct mve_instruction
{
  /* Without the vpst before it and the t that goes with that.  */
  std::string text;
  std::string mnemonic;
  bool predicated = false;
  /* The widest element that the suffixes name; 0 if they name none.  */
  unsigned element_bits = 0;
  /* The first operand, if that is a vector register, and the others.  */
  mve_registers first;
  mve_registers others;
  /* An operand picks a lane, or is a vector of addresses that is updated.  */
  bool irregular = false;
};

/* Nothing unless ASSEMBLY is one instruction, perhaps after a vpst.  */
std::optional<mve_instruction> parse_mve (std::string_view assembly);

struct tail_proof
{
  /* Empty if the proof holds.  */
  std::string failure;
  /* For each instruction: the old value of its first operand is not needed
     once the loop instructions do the masking.  */
  std::vector<bool> overwrites;
};

/* BODY is the vector instructions of an iteration without the vctp, which
   has lanes of LANE_BITS.  LIVE_OUT is read after the loop.  */
tail_proof prove_tail_unobserved (const std::vector<mve_instruction> &body,
                                  unsigned lane_bits, mve_registers live_out);

} // namespace loopcost

#endif
