#include "loop/recurrence/counting.h"
#include "loop/shape.h"

namespace loopcost
{
namespace
{

/* BUDGET is the number of statements that may still be looked at.  */
bool
is_steady_within (tree value, class loop *loop, int &budget)
{
  if (expr_invariant_in_loop_p (loop, value))
    return true;
  if (EXPR_P (value))
    {
      for (int i = 0; i < TREE_OPERAND_LENGTH (value); i++)
        if (tree part = TREE_OPERAND (value, i);
            part && !is_steady_within (part, loop, budget))
          return false;
      return !REFERENCE_CLASS_P (value);
    }
  if (TREE_CODE (value) != SSA_NAME || budget-- <= 0)
    return false;
  gimple *source = SSA_NAME_DEF_STMT (value);
  if (gimple_bb (source) != loop->header || !is_gimple_assign (source)
      || gimple_has_volatile_ops (source)
      || (gimple_vuse (source) && defined_in (gimple_vuse (source), loop)))
    return false;
  const std::vector<tree> operands = names_read_by (source);
  return std::all_of (operands.begin (), operands.end (), [&] (tree operand) {
    return is_steady_within (operand, loop, budget);
  });
}

tree
count_by_gcc (class loop *loop, edge exit)
{
  tree_niter_desc found;
  if (!count_exit (loop, exit, found))
    return NULL_TREE;
  tree type = TREE_TYPE (found.niter);
  return fold_build3 (COND_EXPR, type, found.may_be_zero,
                      build_zero_cst (type), found.niter);
}

/* A counter that steps by one towards a steady bound.  */
tree
count_to_steady_bound (class loop *loop, edge exit)
{
  const gcond *test = test_ending (exit->src);
  if (!test || exit->src != loop->header
      || !INTEGRAL_TYPE_P (TREE_TYPE (gimple_cond_lhs (test))))
    return NULL_TREE;
  tree counter = gimple_cond_lhs (test);
  tree bound = gimple_cond_rhs (test);
  tree_code stays = staying_condition (exit);
  if (!is_steady (bound, loop))
    std::swap (counter, bound), stays = swap_tree_comparison (stays);

  tree type = TREE_TYPE (counter);
  affine_iv found;
  if (!is_steady (bound, loop)
      || !simple_iv (loop, loop, counter, &found, false))
    return NULL_TREE;
  const bool rising = stays == LT_EXPR || stays == LE_EXPR;
  const bool inclusive = stays == LE_EXPR || stays == GE_EXPR;
  if (!(rising ? integer_onep (found.step) : integer_all_onesp (found.step))
      || stays == EQ_EXPR || stays == NE_EXPR
      || (inclusive && !found.no_overflow))
    return NULL_TREE;

  tree wrapping = unsigned_type_for (type);
  tree low = fold_convert (type, rising ? found.base : bound);
  tree high = fold_convert (type, rising ? bound : found.base);
  tree runs = fold_build2 (MINUS_EXPR, wrapping, fold_convert (wrapping, high),
                           fold_convert (wrapping, low));
  return fold_build3 (COND_EXPR, wrapping,
                      fold_build2 (inclusive ? LE_EXPR : LT_EXPR,
                                   boolean_type_node, low, high),
                      fold_build2 (PLUS_EXPR, wrapping, runs,
                                   build_int_cst (wrapping, inclusive)),
                      build_zero_cst (wrapping));
}

} // namespace

bool
is_steady (tree value, class loop *loop)
{
  int budget = 16;
  return is_steady_within (value, loop, budget);
}

tree
closed_count (class loop *loop)
{
  edge exit = single_exit (loop);
  if (!exit)
    return NULL_TREE;
  tree count = count_by_gcc (loop, exit);
  if (!count)
    count = count_to_steady_bound (loop, exit);
  const bool usable
      = count && TYPE_UNSIGNED (TREE_TYPE (count))
        && TYPE_PRECISION (TREE_TYPE (count)) <= MAX_FIXED_MODE_SIZE
        && !contains_abnormal_ssa_name_p (count);
  return usable ? count : NULL_TREE;
}

bool
is_plain_difference (tree count)
{
  switch (TREE_CODE (count))
    {
    case PLUS_EXPR:
    case MINUS_EXPR:
      return is_plain_difference (TREE_OPERAND (count, 0))
             && is_plain_difference (TREE_OPERAND (count, 1));
    CASE_CONVERT:
    case NEGATE_EXPR:
    case BIT_NOT_EXPR:
      return is_plain_difference (TREE_OPERAND (count, 0));
    default:
      return is_gimple_val (count);
    }
}

bool
is_stopped_in_time (tree counter, tree step, class loop *loop)
{
  if (!is_header_phi (SSA_NAME_DEF_STMT (counter)))
    return false;
  for (edge exit : steady_exits (loop))
    {
      const gcond *test = test_ending (exit->src);
      tree_code stays = staying_condition (exit);
      tree bound = gimple_cond_rhs (test);
      if (bound == counter)
        stays = swap_tree_comparison (stays), bound = gimple_cond_lhs (test);
      else if (gimple_cond_lhs (test) != counter)
        continue;
      if (integer_onep (step)
              ? stays == LT_EXPR
              : integer_all_onesp (step)
                    && (stays == GT_EXPR
                        || (stays == NE_EXPR && integer_zerop (bound))))
        return true;
    }
  return false;
}

} // namespace loopcost
