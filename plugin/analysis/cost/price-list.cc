#include "analysis/cost/price-list.h"
#include "analysis/cost/operation-cost.h"

namespace loopcost
{
namespace
{

/* Narrowing is free.  So is widening what was just loaded, and widening to two
   registers, which the next operation takes in.  */
bool
is_free_conversion (const gassign *stmt)
{
  tree source = gimple_assign_rhs1 (stmt);
  tree type = TREE_TYPE (gimple_assign_lhs (stmt));
  if (FLOAT_TYPE_P (type) || VECTOR_TYPE_P (type))
    return false;
  return TYPE_PRECISION (type) <= TYPE_PRECISION (TREE_TYPE (source))
         || registers_for (type) > 1
         || (TREE_CODE (source) == SSA_NAME
             && gimple_assign_load_p (SSA_NAME_DEF_STMT (source)));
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

std::optional<uint64_t>
magnitude (const value &number)
{
  if (number.kind != value::form::integer)
    return std::nullopt;
  return absu_hwi (number.bits);
}

} // namespace

bool
is_opaque_call (gimple *stmt)
{
  if (!is_gimple_call (stmt) || gimple_call_internal_p (stmt))
    return false;
  if (gimple_inexpensive_call_p (as_a<gcall *> (stmt)))
    return false;
  /* GCC expands a short copy or fill of constant size.  */
  constexpr unsigned longest_inline_move = 64;
  if (gimple_call_builtin_p (stmt, BUILT_IN_MEMCPY)
      || gimple_call_builtin_p (stmt, BUILT_IN_MEMSET))
    {
      tree bytes = gimple_call_arg (stmt, 2);
      return !tree_fits_uhwi_p (bytes)
             || tree_to_uhwi (bytes) > longest_inline_move;
    }
  return true;
}

cost
price_list::of_statement (gimple *stmt, const value &first,
                          const value &second)
{
  if (is_a<gcond *> (stmt))
    return { 2, m_target.branch_cycles };
  if (gcall *call = dyn_cast<gcall *> (stmt))
    return of_call (call);
  const gassign *assignment = dyn_cast<gassign *> (stmt);
  if (assignment && !gimple_vuse (stmt))
    return of_operation (assignment, first, second);

  const double size = estimate_num_insns (stmt, &eni_size_weights);
  const double time = estimate_num_insns (stmt, &eni_time_weights);
  if (!assignment)
    return { size, time };
  return { size, time * (gimple_store_p (stmt) ? 1 : m_target.load_cycles) };
}

cost
price_list::of_operation (const gassign *stmt, const value &first,
                          const value &second)
{
  tree type = TREE_TYPE (gimple_assign_lhs (stmt));
  const double words = registers_for (type);
  const cost simple = { words, words };
  /* A floating-point constant has to be loaded, and takes room itself.  */
  const double literal = first.is_number () || second.is_number () ? 2 : 0;
  const std::optional<uint64_t> amount = magnitude (second);

  switch (gimple_assign_rhs_code (stmt))
    {
    case SSA_NAME:
    case INTEGER_CST:
    case PAREN_EXPR:
    case VIEW_CONVERT_EXPR:
      return {};
    CASE_CONVERT:
      return is_free_conversion (stmt) ? cost () : cost{ 1, 1 };
    case FLOAT_EXPR:
    case FIX_TRUNC_EXPR:
      return { 2, 4 };
    case PLUS_EXPR:
    case MINUS_EXPR:
      return FLOAT_TYPE_P (type) ? cost{ 1 + literal, cycles (PLUS, type) }
                                 : simple;
    case RDIV_EXPR:
      return { 1 + literal, cycles (DIV, type) };
    case MULT_EXPR:
      if (FLOAT_TYPE_P (type))
        return { 1 + literal, cycles (MULT, type) };
      if (pow2p_hwi (amount.value_or (magnitude (first).value_or (0))))
        return simple;
      if (is_widening_product (stmt))
        return { words, cycles (MULT, integer_type_node) };
      return { words * words, cycles (MULT, type) };
    case EXACT_DIV_EXPR:
      return simple;
    case TRUNC_DIV_EXPR:
    case TRUNC_MOD_EXPR:
      return of_division (stmt, amount);
    case LSHIFT_EXPR:
    case RSHIFT_EXPR:
    case LROTATE_EXPR:
    case RROTATE_EXPR:
      if (amount == BITS_PER_WORD && words == 2)
        return {};
      return amount ? simple : cost{ 1.5 * words, 1.5 * words };
    case MIN_EXPR:
    case MAX_EXPR:
    case ABS_EXPR:
    case ABSU_EXPR:
    case COND_EXPR:
      return { 2 * words, 2 * words };
    default:
      return simple;
    }
}

cost
price_list::of_division (const gassign *stmt, std::optional<uint64_t> divisor)
{
  tree type = TREE_TYPE (gimple_assign_lhs (stmt));
  /* For size, GCC divides rather than multiply by the reciprocal.  */
  if (!divisor || needs_library_call (MULT, type)
      || (optimize_size && !pow2p_hwi (*divisor)))
    return { 3, cycles (DIV, type) };
  /* A signed quotient is corrected towards zero.  */
  const double rounding = TYPE_UNSIGNED (type) ? 0 : 2;
  if (pow2p_hwi (*divisor))
    return { 1 + rounding, 1 + rounding };
  const double products
      = gimple_assign_rhs_code (stmt) == TRUNC_MOD_EXPR ? 2 : 1;
  return { 1 + 2 * products + rounding,
           products * (cycles (MULT, type) + 1) + rounding };
}

cost
price_list::of_call (gcall *call) const
{
  const double size
      = std::max (1, estimate_num_insns (call, &eni_size_weights));
  if (is_opaque_call (call))
    return { size, opaque_call_cycles + size };
  /* GCC calls popcount cheap even where it takes a library routine.  */
  const bool emulated
      = gimple_call_builtin_p (call, BUILT_IN_NORMAL)
        && associated_internal_fn (gimple_call_fndecl (call)) != IFN_LAST
        && replacement_internal_fn (call) == IFN_LAST;
  return { size, emulated ? opaque_call_cycles / 2 : size };
}

double
price_list::cycles (rtx_code code, tree type)
{
  const auto [entry, fresh]
      = m_cycles.try_emplace ({ code, TYPE_MODE (type) });
  if (fresh)
    entry->second = operation_cycles (code, type);
  return entry->second;
}

} // namespace loopcost
