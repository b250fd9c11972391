#include "opt/hardware-loop/element-count.h"
#include "loop/equal-values.h"
#include "loop/limit-test.h"
#include "loop/shape.h"

namespace loopcost
{
namespace
{

/* X, if VALUE is X / LANES or the shift that stands for it, or names that.  */
tree
dividend_of (tree value, unsigned lanes)
{
  if (TREE_CODE (value) == SSA_NAME
      && is_gimple_assign (SSA_NAME_DEF_STMT (value)))
    value = gimple_assign_rhs_to_tree (SSA_NAME_DEF_STMT (value));
  const tree_code code = TREE_CODE (value);
  if (code != RSHIFT_EXPR && code != TRUNC_DIV_EXPR)
    return NULL_TREE;
  tree divisor = TREE_OPERAND (value, 1);
  const int expected = code == RSHIFT_EXPR ? exact_log2 (lanes) : int (lanes);
  return TREE_CODE (divisor) == INTEGER_CST
                 && wi::to_widest (divisor) == expected
             ? TREE_OPERAND (value, 0)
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

/* Whether EXIT tests a variable that has just taken a step of at least LANES
   in a type of BITS that may not overflow.  */
bool
steps_without_overflow (class loop *loop, edge exit, unsigned lanes,
                        unsigned bits)
{
  for (tree tested : names_read_by (test_ending (exit->src)))
    {
      const auto *step = dyn_cast<gassign *> (SSA_NAME_DEF_STMT (tested));
      tree type = TREE_TYPE (tested);
      affine_iv iv;
      if (step && gimple_assign_rhs_code (step) == PLUS_EXPR
          && TYPE_OVERFLOW_UNDEFINED (type) && TYPE_PRECISION (type) == bits
          && simple_iv (loop, loop, tested, &iv, false)
          && operand_equal_p (iv.step, gimple_assign_rhs2 (step))
          && wi::abs (wi::to_widest (iv.step)) >= lanes)
        return true;
    }
  return false;
}

/* Whether ELEMENTS is not zero, given that COUNT is (ELEMENTS - 1) / LANES.
   Zero would make so many trips that a signed counter overflows.  */
bool
has_elements (class loop *loop, edge exit, const back_edge_count &count,
              tree elements, unsigned lanes)
{
  tree type = TREE_TYPE (elements);
  return wi::ltu_p (count.max, wi::udiv_trunc (largest_of (type), lanes))
         || steps_without_overflow (loop, exit, lanes, TYPE_PRECISION (type))
         || holds_on_entry (loop, NE_EXPR, elements, build_zero_cst (type));
}

/* Whether BACK_EDGES is (ELEMENTS - 1) / LANES.  */
bool
counts_later_vectors (tree back_edges, tree elements, unsigned lanes)
{
  tree type = TREE_TYPE (elements);
  tree all_but_one = plus (elements, -1);
  tree dividend = dividend_of (back_edges, lanes);
  return dividend ? same_value (dividend, all_but_one)
                  : same_value (back_edges,
                                fold_build2 (TRUNC_DIV_EXPR, type, all_but_one,
                                             build_int_cst (type, lanes)));
}

/* Whether there are ELEMENTS, and COUNT makes just enough trips of LANES.  */
bool
covers_in_vectors (class loop *loop, edge exit, const back_edge_count &count,
                   tree elements, unsigned lanes)
{
  if (counts_later_vectors (count.value, elements, lanes))
    return !count.is_zero && has_elements (loop, exit, count, elements, lanes);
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

/* Whether VALUE is not negative, be it because it counts up from there.  */
bool
is_natural (tree value)
{
  if (CONVERT_EXPR_P (value)
      && !TYPE_UNSIGNED (TREE_TYPE (TREE_OPERAND (value, 0)))
      && tree_nop_conversion_p (TREE_TYPE (value),
                                TREE_TYPE (TREE_OPERAND (value, 0))))
    value = TREE_OPERAND (value, 0);
  if (tree_expr_nonnegative_p (value))
    return true;
  class loop *home = TREE_CODE (value) == SSA_NAME
                         ? loop_containing_stmt (SSA_NAME_DEF_STMT (value))
                         : nullptr;
  affine_iv iv;
  return home && loop_outer (home) && simple_iv (home, home, value, &iv, false)
         && iv.no_overflow && tree_expr_nonnegative_p (iv.base)
         && tree_expr_nonnegative_p (iv.step);
}

/* Whether TEST is N <= I, where ELEMENTS is N - I without overflow.  */
bool
tests_for_no_elements (tree test, tree elements)
{
  if (!test || TREE_CODE (test) != LE_EXPR)
    return false;
  tree limit = TREE_OPERAND (test, 0);
  tree start = TREE_OPERAND (test, 1);
  tree type = TREE_TYPE (limit);
  return INTEGRAL_TYPE_P (type) && is_natural (limit) && is_natural (start)
         && !TYPE_UNSIGNED (type)
         && same_value (fold_build2 (MINUS_EXPR, type, limit, start),
                        elements);
}

/* The count of a LOOP that ends in "while ((n -= 4) > 0)", or that tests
   "n > 4" before the step, where N starts as ELEMENTS.  */
std::optional<element_count>
count_by_test (class loop *loop, edge exit, tree elements, unsigned lanes)
{
  using early_stop = element_count::early_stop;
  const std::optional<limit_test> test = match_limit_test (loop, exit);
  const int step = -static_cast<int> (lanes);
  if (!test || test->stay != GT_EXPR || TREE_CODE (test->limit) != INTEGER_CST
      || TREE_CODE (test->iv.step) != INTEGER_CST
      || wi::to_wide (test->iv.step) != step)
    return std::nullopt;
  tree type = TREE_TYPE (test->limit);
  element_count count = { lanes, std::nullopt };
  if (wi::to_widest (test->limit) == lanes
      && same_value (test->iv.base, elements))
    {
      if (!TYPE_UNSIGNED (type))
        count.stops = early_stop::if_negative;
      return count;
    }
  if (TYPE_UNSIGNED (type) || !integer_zerop (test->limit)
      || !same_value (test->iv.base, plus (elements, step)))
    return std::nullopt;
  count.stops
      = steps_without_overflow (loop, exit, lanes, TYPE_PRECISION (type))
            ? early_stop::if_negative
            : early_stop::if_rest_is_negative;
  return count;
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
  if (covers_in_vectors (loop, exit, count, first, lanes))
    return element_count{ lanes, std::nullopt };
  if (tests_for_no_elements (count.is_zero, first)
      && counts_later_vectors (count.value, first, lanes))
    return element_count{ lanes, element_count::early_stop::if_negative };
  return count_by_test (loop, exit, first, lanes);
}

} // namespace loopcost
