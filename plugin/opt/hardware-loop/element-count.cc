#include "opt/hardware-loop/element-count.h"
#include "loop/limit-test.h"

namespace loopcost
{
namespace
{

bool
same_value (tree a, tree b)
{
  tree bits = unsigned_type_for (TREE_TYPE (a));
  return integer_zerop (
             fold_build2 (MINUS_EXPR, bits,
                          fold_convert (bits, expand_simple_operations (a)),
                          fold_convert (bits, expand_simple_operations (b))))
         && TYPE_PRECISION (bits) == TYPE_PRECISION (TREE_TYPE (b));
}

/* X, if VALUE is a name for X / LANES, or for the shift that stands for it. */
tree
dividend_of (tree value, unsigned lanes)
{
  const auto *division = TREE_CODE (value) == SSA_NAME
                             ? dyn_cast<gassign *> (SSA_NAME_DEF_STMT (value))
                             : nullptr;
  if (!division)
    return NULL_TREE;
  const tree_code code = gimple_assign_rhs_code (division);
  if (code != RSHIFT_EXPR && code != TRUNC_DIV_EXPR)
    return NULL_TREE;
  tree divisor = gimple_assign_rhs2 (division);
  const int expected = code == RSHIFT_EXPR ? exact_log2 (lanes) : int (lanes);
  return TREE_CODE (divisor) == INTEGER_CST
                 && wi::to_widest (divisor) == expected
             ? gimple_assign_rhs1 (division)
             : NULL_TREE;
}

/* Whether TRIPS, which is ROUNDED divided by LANES, is positive.  GCC turns a
   guard of (n + 3) / 4 > 0 into one of n > 0.  */
bool
has_trips (class loop *loop, tree trips, tree rounded, unsigned lanes)
{
  tree zero = build_zero_cst (TREE_TYPE (trips));
  if (holds_on_entry (loop, GT_EXPR, trips, zero))
    return true;
  return TYPE_OVERFLOW_UNDEFINED (TREE_TYPE (trips))
         && holds_on_entry (
             loop, GT_EXPR,
             plus (expand_simple_operations (rounded), 1 - int (lanes)), zero);
}

/* Whether there are ELEMENTS, and COUNT makes just enough trips of LANES.  */
bool
covers_in_vectors (class loop *loop, const back_edge_count &count,
                   tree elements, unsigned lanes)
{
  tree type = TREE_TYPE (elements);
  if (same_value (count.value,
                  fold_build2 (TRUNC_DIV_EXPR, type, plus (elements, -1),
                               build_int_cst (type, lanes))))
    return !count.is_zero
           && holds_on_entry (loop, NE_EXPR, elements, build_zero_cst (type));
  /* If rounding up overflows, it gives no trips.  */
  tree trips = tree_strip_nop_conversions (
      expand_simple_operations (plus (count.value, 1)));
  tree rounded = dividend_of (trips, lanes);
  const bool zero_only_without_trips
      = !count.is_zero
        || (TREE_CODE (count.is_zero) == LE_EXPR
            && TREE_OPERAND (count.is_zero, 0) == trips
            && integer_zerop (TREE_OPERAND (count.is_zero, 1)));
  return rounded && same_value (rounded, plus (elements, lanes - 1))
         && zero_only_without_trips && has_trips (loop, trips, rounded, lanes);
}

/* Whether LOOP has the form "do ... while ((elements -= lanes) > 0)".  */
bool
runs_while_positive (class loop *loop, edge exit, tree elements,
                     unsigned lanes)
{
  const std::optional<limit_test> test = match_limit_test (loop, exit);
  const int step = -static_cast<int> (lanes);
  return test && test->stay == GT_EXPR && integer_zerop (test->limit)
         && INTEGRAL_TYPE_P (TREE_TYPE (test->limit))
         && TYPE_OVERFLOW_UNDEFINED (TREE_TYPE (test->limit))
         && test->iv.no_overflow && TREE_CODE (test->iv.step) == INTEGER_CST
         && wi::to_wide (test->iv.step) == step
         && same_value (test->iv.base, plus (elements, step));
}

} // namespace

std::optional<element_count>
count_elements (class loop *loop, edge exit, const back_edge_count &count,
                tree elements, unsigned lanes)
{
  affine_iv iv;
  tree type = TREE_TYPE (count.value);
  if (count.endless || TREE_CODE (elements) != SSA_NAME
      || TYPE_PRECISION (type) != TYPE_PRECISION (TREE_TYPE (elements))
      || !simple_iv (loop, loop, elements, &iv, false)
      || wi::to_wide (iv.step) != -static_cast<int> (lanes))
    return std::nullopt;

  tree first = fold_convert (type, iv.base);
  if (covers_in_vectors (loop, count, first, lanes))
    return element_count{ lanes, false };
  if (runs_while_positive (loop, exit, first, lanes))
    return element_count{ lanes, true };
  return std::nullopt;
}

} // namespace loopcost
