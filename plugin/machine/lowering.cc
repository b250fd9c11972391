#include "machine/lowering.h"
#include "loop/evaluator/memory.h"
#include "loop/shape.h"
#include "machine/library-calls.h"

namespace loopcost
{
namespace
{

sketch
simple (double count)
{
  return { { op_kind::arithmetic, count } };
}

/* The statement that sets OPERAND, if it is an assignment.  */
const gassign *
source_of (tree operand)
{
  return operand && TREE_CODE (operand) == SSA_NAME
             ? dyn_cast<gassign *> (SSA_NAME_DEF_STMT (operand))
             : nullptr;
}

/* Narrowing is free, since most of what follows ignores the upper bits.  So is
   widening what was just loaded, and widening to two registers, which the next
   operation takes in.  */
bool
is_free_conversion (const gassign *stmt)
{
  tree operand = gimple_assign_rhs1 (stmt);
  tree type = TREE_TYPE (gimple_assign_lhs (stmt));
  const gassign *source = source_of (operand);
  return TYPE_PRECISION (type) <= TYPE_PRECISION (TREE_TYPE (operand))
         || registers_for (type) > 1
         || (source && gimple_assign_load_p (source));
}

/* Whether STMT multiplies two values that each fit half of its type.  */
bool
is_widening_product (const gassign *stmt)
{
  for (tree factor : { gimple_assign_rhs1 (stmt), gimple_assign_rhs2 (stmt) })
    if (TREE_CODE (factor) == SSA_NAME
        && !gimple_assign_cast_p (SSA_NAME_DEF_STMT (factor)))
      return false;
  return true;
}

/* Whether an operand of STMT is computed by CODE for STMT alone, so that one
   instruction can do both.  */
bool
takes_in (const gassign *stmt, tree_code code)
{
  for (tree operand : { gimple_assign_rhs1 (stmt), gimple_assign_rhs2 (stmt) })
    {
      const gassign *source = source_of (operand);
      if (source && gimple_assign_cast_p (source))
        source = source_of (gimple_assign_rhs1 (source));
      if (source && gimple_assign_rhs_code (source) == code
          && has_single_use (gimple_assign_lhs (source))
          && (code == MULT_EXPR
              || TREE_CODE (gimple_assign_rhs2 (source)) == INTEGER_CST))
        return true;
    }
  return false;
}

std::optional<uint64_t>
magnitude (const value &number)
{
  if (number.kind != value::form::integer)
    return std::nullopt;
  return absu_hwi (number.bits);
}

sketch
lower_float (const gassign *stmt, bool has_literal)
{
  const tree_code code = gimple_assign_rhs_code (stmt);
  sketch result{ { code == RDIV_EXPR ? op_kind::float_divide
                                     : op_kind::float_arithmetic } };
  /* The number comes from, or goes to, a general register.  */
  if (code == FLOAT_EXPR || code == FIX_TRUNC_EXPR)
    result.push_back ({ op_kind::float_arithmetic, 1, true });
  /* A constant has to be loaded, and takes room itself.  */
  if (has_literal)
    result.insert (result.end (), { { op_kind::constant_load }, {} });
  return result;
}

sketch
lower_product (const gassign *stmt, double words)
{
  if (words == 1)
    return { { op_kind::multiply } };
  if (is_widening_product (stmt))
    return { { op_kind::long_multiply } };
  return { { op_kind::long_multiply }, { op_kind::multiply, 2 }, {} };
}

sketch
lower_division (const gassign *stmt, std::optional<uint64_t> divisor)
{
  tree type = TREE_TYPE (gimple_assign_lhs (stmt));
  /* A signed quotient is corrected towards zero.  */
  const double rounding = TYPE_UNSIGNED (type) ? 0 : 2;
  if (pow2p_hwi (divisor.value_or (0)))
    return simple (1 + rounding);
  /* For size, GCC divides rather than multiply by the reciprocal.  */
  sketch code{ { op_kind::long_multiply },
               { op_kind::arithmetic, 1 + rounding, true } };
  if (!divisor || optimize_size || !can_mult_highpart_p (word_mode, true))
    code = { { needs_library_call (UDIV, type) ? op_kind::library_call
                                               : op_kind::divide } };
  if (gimple_assign_rhs_code (stmt) == TRUNC_MOD_EXPR)
    code.insert (code.end (), { { op_kind::multiply }, {} });
  return code;
}

sketch
lower_integer (const gassign *stmt, const core &target, const value &first,
               const value &second)
{
  const double words = registers_for (TREE_TYPE (gimple_assign_lhs (stmt)));
  const std::optional<uint64_t> amount = magnitude (second);
  switch (gimple_assign_rhs_code (stmt))
    {
    CASE_CONVERT:
      return simple (!is_free_conversion (stmt));
    case MULT_EXPR:
      if (pow2p_hwi (amount.value_or (magnitude (first).value_or (0))))
        return simple (words);
      return lower_product (stmt, words);
    case TRUNC_DIV_EXPR:
    case TRUNC_MOD_EXPR:
      return lower_division (stmt, amount);
    case LSHIFT_EXPR:
    case RSHIFT_EXPR:
    case LROTATE_EXPR:
    case RROTATE_EXPR:
      if (amount == BITS_PER_WORD && words == 2)
        return {};
      return simple (amount ? 2 * words - 1 : 1.5 * words * words);
    case MIN_EXPR:
    case MAX_EXPR:
    case ABS_EXPR:
    case ABSU_EXPR:
    case COND_EXPR:
      return target.select ();
    case PLUS_EXPR:
    case MINUS_EXPR:
      if (target.has_multiply_add && takes_in (stmt, MULT_EXPR))
        return {};
      [[fallthrough]];
    case BIT_AND_EXPR:
    case BIT_IOR_EXPR:
    case BIT_XOR_EXPR:
      if (target.has_shifted_operands && words == 1
          && (takes_in (stmt, LSHIFT_EXPR) || takes_in (stmt, RSHIFT_EXPR)))
        return {};
      [[fallthrough]];
    default:
      return simple (words);
    }
}

sketch
lower_operation (const gassign *stmt, const core &target, const value &first,
                 const value &second)
{
  tree type = TREE_TYPE (gimple_assign_lhs (stmt));
  const tree_code code = gimple_assign_rhs_code (stmt);
  if ((gimple_assign_single_p (stmt) && code != ADDR_EXPR
       && code != BIT_FIELD_REF && code != CONSTRUCTOR)
      || code == PAREN_EXPR)
    return {};
  if (VECTOR_TYPE_P (type))
    return { { op_kind::vector } };
  const bool by_known_divisor
      = (code == TRUNC_DIV_EXPR || code == TRUNC_MOD_EXPR)
        && magnitude (second);
  if (becomes_library_call (stmt) && !by_known_divisor)
    return { { op_kind::arithmetic, 2 }, { op_kind::library_call } };
  if (FLOAT_TYPE_P (type) || code == FIX_TRUNC_EXPR)
    return lower_float (stmt, first.is_number () || second.is_number ());
  return lower_integer (stmt, target, first, second);
}

sketch
lower_access (gimple *stmt, const core &target)
{
  tree reference = memory_operand (stmt);
  if (!reference)
    return {};
  tree type = TREE_TYPE (reference);
  const double words = estimate_move_cost (type, /*speed_p=*/true);
  sketch code;
  if (gimple_assign_load_p (stmt))
    code.push_back ({ TREE_READONLY (get_base_address (reference))
                          ? op_kind::constant_load
                          : op_kind::load,
                      words });
  if (gimple_store_p (stmt))
    code.push_back ({ op_kind::store, words });
  else if (needs_index (stmt, target))
    code.push_back ({});
  return code;
}

sketch
lower_call (gcall *call)
{
  const double size
      = std::max (1, estimate_num_insns (call, &eni_size_weights));
  if (is_opaque_call (call))
    return { { op_kind::arithmetic, size - 1 }, { op_kind::call } };
  /* GCC calls popcount cheap even where it takes a library routine.  */
  if (gimple_call_builtin_p (call, BUILT_IN_NORMAL)
      && associated_internal_fn (gimple_call_fndecl (call)) != IFN_LAST
      && replacement_internal_fn (call) == IFN_LAST)
    return { {}, { op_kind::library_call } };
  return simple (size);
}

} // namespace

bool
needs_index (gimple *stmt, const core &target)
{
  if (!target.signed_loads_need_index || !gimple_assign_load_p (stmt))
    return false;
  tree type = TREE_TYPE (gimple_assign_lhs (stmt));
  return INTEGRAL_TYPE_P (type) && !TYPE_UNSIGNED (type)
         && TYPE_PRECISION (type) < BITS_PER_WORD;
}

sketch
lower (gimple *stmt, const core &target, const value &first,
       const value &second)
{
  if (is_a<gcond *> (stmt))
    {
      sketch code = target.test (0.5);
      if (becomes_library_call (stmt))
        code.push_back ({ op_kind::library_call });
      return code;
    }
  if (gcall *call = dyn_cast<gcall *> (stmt))
    return lower_call (call);
  if (const gassign *assignment = dyn_cast<gassign *> (stmt))
    return gimple_vuse (stmt)
               ? lower_access (stmt, target)
               : lower_operation (assignment, target, first, second);
  return { { op_kind::arithmetic,
             double (estimate_num_insns (stmt, &eni_size_weights)) } };
}

} // namespace loopcost
