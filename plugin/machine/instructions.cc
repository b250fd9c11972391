#include "machine/instructions.h"
#include "loop/asm-text.h"
#include "machine/helium/mark.h"
#include "machine/target.h"

namespace loopcost
{
namespace
{

/* The dearest thing that computing PART takes, at its top.  */
op_kind
kind_of_part (const_rtx part)
{
  const machine_mode mode = GET_MODE (part);
  const bool floating = FLOAT_MODE_P (mode);
  if (VECTOR_MODE_P (mode) && !REG_P (part))
    return op_kind::vector;
  switch (GET_CODE (part))
    {
    case FMA:
      return op_kind::float_fused;
    case DIV:
    case UDIV:
    case MOD:
    case UMOD:
    case SQRT:
      return floating ? op_kind::float_divide : op_kind::divide;
    case MULT:
      if (floating)
        return op_kind::float_arithmetic;
      if (CONST_INT_P (XEXP (part, 1)))
        return op_kind::arithmetic;
      return maybe_gt (GET_MODE_SIZE (mode), UNITS_PER_WORD)
                 ? op_kind::long_multiply
                 : op_kind::multiply;
    default:
      return floating && (BINARY_P (part) || UNARY_P (part))
                 ? op_kind::float_arithmetic
                 : op_kind::arithmetic;
    }
}

op_kind
kind_of_access (const_rtx memory, const rtx_insn *insn)
{
  const_rtx set = single_set (insn);
  if (GET_CODE (PATTERN (insn)) == COND_EXEC)
    set = COND_EXEC_CODE (PATTERN (insn));
  if (set && GET_CODE (set) == SET && SET_DEST (set) == memory)
    return op_kind::store;
  return MEM_READONLY_P (memory) ? op_kind::constant_load : op_kind::load;
}

operation_run
operation_in (rtx_insn *insn)
{
  if (CALL_P (insn))
    {
      rtx callee = XEXP (XEXP (get_call_rtx_from (insn), 0), 0);
      tree decl = SYMBOL_REF_P (callee) ? SYMBOL_REF_DECL (callee) : NULL_TREE;
      return { decl && DECL_ARTIFICIAL (decl) && DECL_EXTERNAL (decl)
                   ? op_kind::library_call
                   : op_kind::call };
    }
  op_kind kind = JUMP_P (insn) ? op_kind::branch : op_kind::arithmetic;
  double words = 0;
  subrtx_iterator::array_type parts;
  FOR_EACH_SUBRTX (part, parts, PATTERN (insn), NONCONST)
  if (MEM_P (*part) && !VECTOR_MODE_P (GET_MODE (*part)))
    {
      words += CEIL (estimated_poly_value (GET_MODE_SIZE (GET_MODE (*part))),
                     UNITS_PER_WORD);
      kind = std::max (kind, kind_of_access (*part, insn));
      part.skip_subrtxes ();
    }
  else if (*part)
    kind = std::max (kind, kind_of_part (*part));
  if (words > 1)
    return { op_kind::block_move, words };
  return { kind };
}

bool
reads_result (const rtx_insn *insn, const rtx_insn *before)
{
  rtx made = single_set (before);
  return made && REG_P (SET_DEST (made))
         && reg_referenced_p (SET_DEST (made), PATTERN (insn));
}

/* GCC takes each line of an asm for an instruction of the greatest length.  */
double
instructions_in (rtx_insn *insn, const core &target)
{
  rtx text = extract_asm_operands (PATTERN (insn));
  if (!text)
    return CEIL (get_attr_length (insn), target.longest_instruction);
  return count_instructions (ASM_OPERANDS_TEMPLATE (text));
}

} // namespace

double
bytes_of (rtx_insn *insn, const core &target)
{
  if (!extract_asm_operands (PATTERN (insn)))
    return get_attr_length (insn) * target.bytes_per_length;
  return instructions_in (insn, target)
         * std::min<double> (target.longest_instruction, 4);
}

double
cycles_of (rtx_insn *insn, rtx_insn *before, double chance, const core &target)
{
  const int length = get_attr_length (insn);
  if (length == 0
      || (JUMP_P (insn) && hardware_loops ()
          && hardware_loops ()->is_loop_end (insn)))
    return 0;
  if (rtx text = extract_asm_operands (PATTERN (insn)))
    if (const auto own = helium::mark_in (ASM_OPERANDS_TEMPLATE (text)))
      return own->cycles;
  sketch code;
  if (before)
    code.push_back (operation_in (before));
  const double earlier = target.cost_of (code).cycles;

  code.push_back (operation_in (insn));
  code.back ().waits = before && reads_result (insn, before);
  const double further = std::max (instructions_in (insn, target) - 1, 0.0);
  if (code.back ().kind != op_kind::block_move)
    code.push_back ({ op_kind::arithmetic, further });
  code.push_back ({ op_kind::taken_branch, chance });
  return target.cost_of (code).cycles - earlier;
}

} // namespace loopcost
