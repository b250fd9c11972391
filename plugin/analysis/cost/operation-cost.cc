#include "analysis/cost/operation-cost.h"

namespace loopcost
{
namespace
{

/* Whether one instruction gives both quotient and remainder.  No RTL code
   stands for that, so have_insn_for cannot tell.  */
bool
divides_with_remainder ()
{
#ifdef HAVE_udivmodsi4
  return HAVE_udivmodsi4;
#else
  return false;
#endif
}

} // namespace

double
operation_cycles (rtx_code code, tree type)
{
  /* Narrow integers are computed in full registers.  */
  machine_mode mode = element_mode (type);
  if (!FLOAT_MODE_P (mode) && element_precision (type) < BITS_PER_WORD)
    mode = TYPE_MODE (integer_type_node);
  if (!SCALAR_INT_MODE_P (mode) && !SCALAR_FLOAT_MODE_P (mode))
    mode = word_mode;

  rtx reg = gen_raw_REG (mode, LAST_VIRTUAL_REGISTER + 1);
  const int cost = set_src_cost (gen_rtx_fmt_ee (code, mode, reg, reg), mode,
                                 /*speed_p=*/true);
  return std::max (1.0, double (cost) / COSTS_N_INSNS (1));
}

unsigned
registers_for (tree type)
{
  if (VECTOR_TYPE_P (type) || SCALAR_FLOAT_TYPE_P (type))
    return 1;
  const HOST_WIDE_INT bytes = int_size_in_bytes (type);
  return bytes > UNITS_PER_WORD ? CEIL (bytes, UNITS_PER_WORD) : 1;
}

bool
needs_library_call (rtx_code code, tree type)
{
  const unsigned words = registers_for (type);
  if (words == 1)
    return !have_insn_for (code, word_mode)
           && !(code == UDIV && divides_with_remainder ());
  /* GCC builds a double-word product from the halves of word products.  */
  return code != MULT || words > 2 || !can_mult_highpart_p (word_mode, true);
}

} // namespace loopcost
