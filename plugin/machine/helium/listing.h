/* Orders some instructions of a program, gives them registers and writes them
   out as the text of one asm.  GCC allocates all that lives longer than that.
 */

#ifndef LOOPCOST_MACHINE_HELIUM_LISTING_H
#define LOOPCOST_MACHINE_HELIUM_LISTING_H

#include "machine/helium/mark.h"
#include "machine/helium/program.h"

namespace loopcost::helium
{

struct listing
{
  std::vector<std::string> lines;
  /* In the order of their numbers.  The states among the outputs that have a
     first value take it from further inputs.  */
  std::vector<slot> outputs, inputs;
  /* What to add to the first value of a pointer.  */
  std::map<slot, int64_t> leads;
  /* The output that may share the register of an input.  */
  std::optional<slot> late_output;
  /* Those of register_set::general that have to be in r8 or above.  */
  std::set<slot> high_operands;
  std::vector<std::string> clobbers;

  /* Without the two instructions that make it a loop.  */
  sketch work;
  unsigned vector_registers = 0;
  bool accesses_memory = false;
  bool is_loop = false;
  mark traits;
};

/* CODE is the body of WHOLE, or part of its prelude.  Nothing if it needs more
   registers than there are.  */
std::optional<listing> write_listing (const program &whole,
                                      const std::vector<instruction> &code,
                                      const std::vector<slot> &results,
                                      bool is_loop);

} // namespace loopcost::helium

#endif
