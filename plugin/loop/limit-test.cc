#include "loop/limit-test.h"
#include "loop/shape.h"

namespace loopcost
{

tree
limit_test::steps_after (tree from, tree stride) const
{
  tree bits = unsigned_type_for (TREE_TYPE (from));
  tree high = fold_convert (bits, limit);
  tree low = fold_convert (bits, from);
  if (falls ())
    std::swap (high, low);
  const bool strict = stay == LT_EXPR || stay == GT_EXPR;
  tree distance = fold_build2 (MINUS_EXPR, bits, high, low);
  return fold_build2 (TRUNC_DIV_EXPR, bits, plus (distance, strict ? -1 : 0),
                      fold_convert (bits, stride));
}

std::optional<limit_test>
match_limit_test (class loop *loop, edge exit)
{
  const gcond *test = test_ending (exit->src);
  tree index = gimple_cond_lhs (test);
  if (TREE_CODE (TREE_TYPE (index)) != INTEGER_TYPE
      && !POINTER_TYPE_P (TREE_TYPE (index)))
    return std::nullopt;
  limit_test found = { {}, staying_condition (exit), gimple_cond_rhs (test) };
  if (expr_invariant_in_loop_p (loop, index))
    {
      std::swap (index, found.limit);
      found.stay = swap_tree_comparison (found.stay);
    }
  if (!expr_invariant_in_loop_p (loop, found.limit)
      || !simple_iv (loop, loop, index, &found.iv, true)
      || contains_abnormal_ssa_name_p (found.iv.base)
      || contains_abnormal_ssa_name_p (found.iv.step)
      || contains_abnormal_ssa_name_p (found.limit))
    return std::nullopt;
  return found;
}

bool
holds_on_entry (class loop *loop, tree_code code, tree left, tree right)
{
  return integer_onep (simplify_using_initial_conditions (
      loop, fold_build2 (code, boolean_type_node, left, right)));
}

} // namespace loopcost
