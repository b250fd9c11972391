/* Reading the assembly text of MVE instructions.  Free of GCC's headers.  */

#ifndef LOOPCOST_MACHINE_ARM_MVE_SYNTAX_H
#define LOOPCOST_MACHINE_ARM_MVE_SYNTAX_H

#include <bitset>
#include <optional>
#include <string>
#include <string_view>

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
  bool is_floating = false;
  bool is_unsigned = false;
  /* The first operand, if that is a vector register, and the others.  */
  mve_registers first;
  mve_registers others;
  /* The last of the others, if no operand follows it.  */
  mve_registers last;
  /* An operand picks a lane, or is a vector of addresses that is updated.  */
  bool irregular = false;

  /* Whether the mnemonic is among NAMES, which blanks separate.  */
  bool is_one_of (std::string_view names) const;
};

/* Nothing unless ASSEMBLY is one instruction, perhaps after a vpst.  The
   stages of an interleaving load count as one, such as "vld2", whose first
   operand is all of its registers.  */
std::optional<mve_instruction> parse_mve (std::string_view assembly);

/* Whether ASSEMBLY only computes in core registers.  An unknown mnemonic may
   be a macro for anything.  */
bool is_core_arithmetic (std::string_view assembly);

} // namespace loopcost

#endif
