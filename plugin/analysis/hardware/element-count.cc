#include "analysis/hardware/element-count.h"
#include "analysis/limit-test.h"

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

/* X, if VALUE is a name for the unsigned X / LANES.  */
tree
dividend_of (tree value, unsigned lanes)
{
  const auto *division = TREE_CODE (value) == SSA_NAME
                             ? dyn_cast<gassign *> (SSA_NAME_DEF_STMT (value))
                             : nullptr;
  return division && gimple_assign_rhs_code (division) == RSHIFT_EXPR
                 && TYPE_UNSIGNED (TREE_TYPE (value))
                 && tree_fits_shwi_p (gimple_assign_rhs2 (division))
                 && tree_to_shwi (gimple_assign_rhs2 (division))
                        == exact_log2 (lanes)
             ? gimple_assign_rhs1 (division)
             : NULL_TREE;
}

/* Whether there are ELEMENTS, and COUNT makes just enough trips of LANES.  */
bool
covers_in_vectors (class loop *loop, const back_edge_count &count,
                   tree elements, unsigned lanes)
{
  tree type = TREE_TYPE (elements);
  tree zero = build_zero_cst (type);
  if (same_value (count.value,
                  fold_build2 (TRUNC_DIV_EXPR, type, plus (elements, -1),
                               build_int_cst (type, lanes))))
    return holds_on_entry (loop, NE_EXPR, elements, zero);
  /* If rounding up overflows, it gives no trips.  */
  tree trips = expand_simple_operations (plus (count.value, 1));
  tree rounded = dividend_of (tree_strip_nop_conversions (trips), lanes);
  return rounded && same_value (rounded, plus (elements, lanes - 1))
         && holds_on_entry (loop, NE_EXPR, trips, zero);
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
  if (!count.is_zero && covers_in_vectors (loop, count, first, lanes))
    return element_count{ lanes, false };
  if (runs_while_positive (loop, exit, first, lanes))
    return element_count{ lanes, true };
  return std::nullopt;
}

} // namespace loopcost
