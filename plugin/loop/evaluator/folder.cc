#include "loop/evaluator/folder.h"
#include "loop/evaluator/memory.h"
#include "loop/floating-point.h"
#include "loop/math-calls.h"
#include "options.h"

namespace loopcost
{
namespace
{

/* An operand's value beside its type.  */
struct operand
{
  operand (tree name, const environment &known)
      : held (known[name]), type (TREE_TYPE (name))
  {
  }

  bool
  is_small () const
  {
    return held.kind == value::form::integer;
  }
  wide_int
  as_wide () const
  {
    return wi::shwi (held.bits, TYPE_PRECISION (type));
  }
  tree
  as_tree () const
  {
    return held.as_tree (type);
  }

  value held;
  tree type;
};

bool
is_shift (tree_code code)
{
  return code == LSHIFT_EXPR || code == RSHIFT_EXPR || code == LROTATE_EXPR
         || code == RROTATE_EXPR;
}

/* GCC folds exact results under -frounding-math, but even the sign of x - x
   depends on the mode.  */
bool
depends_on_rounding (tree type)
{
  return flag_rounding_math && FLOAT_TYPE_P (type);
}

/* Arithmetic on denormals raises underflow, or flushes them to zero.  */
value
unless_denormal (tree result)
{
  if (result && TREE_CODE (result) == REAL_CST)
    {
      const real_value *number = TREE_REAL_CST_PTR (result);
      if (number->cl == rvc_normal
          && REAL_EXP (number)
                 < REAL_MODE_FORMAT (TYPE_MODE (TREE_TYPE (result)))->emin)
        return {};
    }
  return value::of_tree (result);
}

template <typename number>
std::optional<bool>
compare_numbers (tree_code code, number left, number right)
{
  switch (code)
    {
    case EQ_EXPR:
      return left == right;
    case NE_EXPR:
      return left != right;
    case LT_EXPR:
      return left < right;
    case LE_EXPR:
      return left <= right;
    case GT_EXPR:
      return left > right;
    case GE_EXPR:
      return left >= right;
    default:
      return std::nullopt;
    }
}

bool
share_a_base (const value &left, const value &right)
{
  return left.kind == value::form::address
         && right.kind == value::form::address && left.node == right.node;
}

std::optional<bool>
compare (tree_code code, const operand &left, const operand &right)
{
  const bool small = left.is_small () && right.is_small ();
  if (small && TYPE_UNSIGNED (left.type))
    return compare_numbers<uint64_t> (code, left.held.bits, right.held.bits);
  if (small || share_a_base (left.held, right.held))
    return compare_numbers<int64_t> (code, left.held.bits, right.held.bits);
  if (!left.held.is_number () || !right.held.is_number ())
    return std::nullopt;
  tree outcome = fold_binary_to_constant (code, boolean_type_node,
                                          left.as_tree (), right.as_tree ());
  if (!outcome)
    return std::nullopt;
  return !integer_zerop (outcome);
}

value
fold_small_binary (tree_code code, tree type, const operand &left,
                   const operand &right)
{
  wide_int result;
  wi::overflow_type overflow;
  const wide_int second
      = is_shift (code) ? wi::shwi (right.held.bits, HOST_BITS_PER_WIDE_INT)
                        : right.as_wide ();
  if (!wide_int_binop (result, code, left.as_wide (), second, TYPE_SIGN (type),
                       &overflow))
    return {};
  /* Division can trap even where signed overflow wraps.  */
  const bool can_wrap
      = code == PLUS_EXPR || code == MINUS_EXPR || code == MULT_EXPR;
  if (overflow && !(can_wrap && TYPE_OVERFLOW_WRAPS (type)))
    return {};
  return value::of_integer (wrap_to (type, result.to_shwi ()));
}

value
fold_numbers (tree_code code, tree type, const operand &left,
              const operand &right)
{
  if (is_shift (code)
      && !(right.is_small () && right.held.bits >= 0
           && right.held.bits < TYPE_PRECISION (type)))
    return {};
  if (!types_compatible_p (type, left.type)
      || !(is_shift (code) || types_compatible_p (type, right.type)))
    return {};
  if (left.is_small ())
    return fold_small_binary (code, type, left, right);
  if (depends_on_rounding (type))
    return {};
  return unless_denormal (
      const_binop (code, type, left.as_tree (), right.as_tree ()));
}

/* CODE on the unknown integer OTHER and the constant FIXED, which comes second
   or commutes.  */
std::optional<value>
fold_identity (tree_code code, const value &other, const operand &fixed)
{
  const bool zero = fixed.held.is (0);
  const bool one = fixed.held.is (1);
  const bool all_ones = fixed.held.is (wrap_to (fixed.type, -1));
  if (zero && (code == MULT_EXPR || code == BIT_AND_EXPR))
    return fixed.held;
  if (zero
      && (is_shift (code) || code == PLUS_EXPR || code == MINUS_EXPR
          || code == BIT_IOR_EXPR || code == BIT_XOR_EXPR))
    return other;
  if ((one && (code == MULT_EXPR || code == TRUNC_DIV_EXPR))
      || (all_ones && code == BIT_AND_EXPR))
    return other;
  if (all_ones && code == BIT_IOR_EXPR)
    return fixed.held;
  return std::nullopt;
}

std::optional<value>
if_known (const value &result)
{
  return result.known () ? std::optional (result) : std::nullopt;
}

std::optional<value>
fold_binary_operation (tree_code code, tree type, const operand &left,
                       const operand &right)
{
  if (TREE_CODE_CLASS (code) == tcc_comparison)
    {
      const std::optional<bool> outcome = compare (code, left, right);
      if (!outcome || !is_small_integer (type))
        return std::nullopt;
      return value::of_integer (wrap_to (type, *outcome));
    }
  if (code == POINTER_PLUS_EXPR)
    return right.held.is (0) ? left.held
                             : if_known (displace (left.held, right.held));
  if (code == POINTER_DIFF_EXPR && share_a_base (left.held, right.held))
    return value::of_integer (
        wrap_to (type, left.held.bits - right.held.bits));
  if (left.held.is_number () && right.held.is_number ())
    return if_known (fold_numbers (code, type, left, right));
  if (!INTEGRAL_TYPE_P (type) || !is_small_integer (type))
    return std::nullopt;
  if (right.is_small ())
    return fold_identity (code, left.held, right);
  if (left.is_small () && commutative_tree_code (code))
    return fold_identity (code, right.held, left);
  return std::nullopt;
}

value
fold_unary_operation (tree_code code, tree type, const operand &source)
{
  if (CONVERT_EXPR_CODE_P (code) && POINTER_TYPE_P (source.type))
    return useless_type_conversion_p (type, source.type) ? source.held
                                                         : value ();
  if (!source.held.is_number () || POINTER_TYPE_P (type)
      || depends_on_rounding (type))
    return {};
  if (CONVERT_EXPR_CODE_P (code) && source.is_small ()
      && is_small_integer (type))
    return value::of_integer (wrap_to (type, source.held.bits));
  return unless_denormal (const_unop (code, type, source.as_tree ()));
}

std::optional<value>
fold_assignment (const gassign *stmt, tree type, const environment &known)
{
  const tree_code code = gimple_assign_rhs_code (stmt);
  tree first = gimple_assign_rhs1 (stmt);
  switch (gimple_assign_rhs_class (stmt))
    {
    case GIMPLE_SINGLE_RHS:
      if (gimple_vuse (stmt))
        return if_known (load_constant (stmt, known));
      return code == SSA_NAME ? known[first] : if_known (known[first]);
    case GIMPLE_UNARY_RHS:
      return if_known (fold_unary_operation (code, type, { first, known }));
    case GIMPLE_BINARY_RHS:
      return fold_binary_operation (code, type, { first, known },
                                    { gimple_assign_rhs2 (stmt), known });
    default:
      if (code != COND_EXPR || !known[first].is_number ())
        return std::nullopt;
      return known[known[first].is (0) ? gimple_assign_rhs3 (stmt)
                                       : gimple_assign_rhs2 (stmt)];
    }
}

bool
counts_zero_bits (combined_fn function)
{
  for (const built_in_function counter :
       { BUILT_IN_CLZ, BUILT_IN_CLZL, BUILT_IN_CLZLL, BUILT_IN_CLZIMAX,
         BUILT_IN_CTZ, BUILT_IN_CTZL, BUILT_IN_CTZLL, BUILT_IN_CTZIMAX })
    if (function == as_combined_fn (counter))
      return true;
  return false;
}

value
fold_call (const gcall *call, tree type, const environment &known)
{
  std::array<tree, 3> constants{};
  const unsigned count = gimple_call_num_args (call);
  for (unsigned i = 0; i < count; i++)
    {
      const operand argument (gimple_call_arg (call, i), known);
      if (!argument.held.is_number () || depends_on_rounding (argument.type))
        return {};
      constants[i] = argument.as_tree ();
    }
  const combined_fn function = gimple_call_combined_fn (call);
  const auto [a, b, c] = constants;
  /* GCC picks some result for these at zero, where they are undefined.  */
  if (integer_zerop (a) && counts_zero_bits (function))
    return {};
  return unless_denormal (count == 1 ? fold_const_call (function, type, a)
                          : count == 2
                              ? fold_const_call (function, type, a, b)
                              : fold_const_call (function, type, a, b, c));
}

} // namespace

bool
is_foldable_call (const gcall *call)
{
  const unsigned count = gimple_call_num_args (call);
  if (count < 1 || count > 3 || !gimple_call_lhs (call)
      || gimple_call_combined_fn (call) == CFN_LAST
      || stmt_ends_bb_p (const_cast<gcall *> (call)))
    return false;
  for (unsigned i = 0; i < count; i++)
    if (POINTER_TYPE_P (TREE_TYPE (gimple_call_arg (call, i))))
      return false;
  if (options.table_math == switch_mode::off && is_math_call (call))
    return false;
  tree type = TREE_TYPE (gimple_call_lhs (call));
  return INTEGRAL_TYPE_P (type) || SCALAR_FLOAT_TYPE_P (type);
}

std::optional<value>
fold_statement (gimple *stmt, const environment &known)
{
  tree name = gimple_get_lhs (stmt);
  if (!name || TREE_CODE (name) != SSA_NAME || has_excess_precision (stmt))
    return std::nullopt;
  if (const gassign *assignment = dyn_cast<gassign *> (stmt))
    return fold_assignment (assignment, TREE_TYPE (name), known);
  const gcall *call = as_a<gcall *> (stmt);
  if (!is_foldable_call (call))
    return std::nullopt;
  return if_known (fold_call (call, TREE_TYPE (name), known));
}

edge
fold_branch (gimple *stmt, const environment &known)
{
  if (const gcond *test = dyn_cast<gcond *> (stmt))
    {
      const std::optional<bool> outcome = compare (
          gimple_cond_code (test), { gimple_cond_lhs (test), known },
          { gimple_cond_rhs (test), known });
      if (!outcome)
        return nullptr;
      edge on_true, on_false;
      extract_true_false_edges_from_block (gimple_bb (stmt), &on_true,
                                           &on_false);
      return *outcome ? on_true : on_false;
    }
  if (const gswitch *choice = dyn_cast<gswitch *> (stmt))
    {
      const operand index (gimple_switch_index (choice), known);
      if (index.held.is_number ())
        return find_taken_edge_switch_expr (choice, index.as_tree ());
    }
  return nullptr;
}

/* Roughly in proportion to the time and memory that each takes.  */
unsigned
folding_effort (gimple *stmt)
{
  constexpr unsigned tree_arithmetic = 6;
  tree name = gimple_get_lhs (stmt);
  if (!name
      || (is_small_integer (TREE_TYPE (name)) && !gimple_vuse (stmt)
          && !is_gimple_call (stmt)))
    return 1;
  return tree_arithmetic;
}

uint64_t
call_effort (gimple *call, const environment &known)
{
  if (!is_math_call (call) || !is_foldable_call (as_a<gcall *> (call)))
    return 0;
  for (unsigned i = 0; i < gimple_call_num_args (call); i++)
    if (!known[gimple_call_arg (call, i)].is_number ())
      return 0;
  return math_call_effort (call,
                           absu_hwi (known[gimple_call_arg (call, 0)].bits));
}

} // namespace loopcost
