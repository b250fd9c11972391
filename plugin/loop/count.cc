#include "loop/count.h"
#include "machine/expansion.h"

namespace loopcost
{

namespace
{

std::optional<loop_count>
first_count (class loop *loop, const std::function<bool (tree)> &may_assume)
{
  for (edge exit : steady_exits (loop))
    if (std::optional<loop_count> count = count_with_assumptions (loop, exit);
        count && may_assume (count->assumptions)
        && TYPE_PRECISION (TREE_TYPE (count->latch_runs))
               <= TYPE_PRECISION (sizetype)
        && can_expand (count->latch_runs))
      {
        count->latch_runs = fold_convert (sizetype, count->latch_runs);
        return count;
      }
  return std::nullopt;
}

} // namespace

tree
zero_unless (tree condition, tree count)
{
  tree type = TREE_TYPE (count);
  return fold_build3 (COND_EXPR, type, condition, count,
                      build_zero_cst (type));
}

std::optional<loop_count>
count_with_assumptions (class loop *loop, edge exit)
{
  tree_niter_desc found;
  if (!number_of_iterations_exit_assumptions (loop, exit, &found, nullptr)
      || is_miscounted (exit, found))
    return std::nullopt;
  return loop_count{
    exit, zero_unless (invert_truthvalue (found.may_be_zero), found.niter),
    found.assumptions
  };
}

std::optional<loop_count>
count_of (class loop *loop)
{
  return first_count (loop, integer_onep);
}

std::optional<loop_count>
count_on_assumptions (class loop *loop)
{
  return first_count (loop, can_expand);
}

std::optional<std::vector<edge>>
guards_of (basic_block block, const class loop *loop)
{
  std::vector<edge> guards;
  for (; !dominated_by_p (CDI_DOMINATORS, loop->latch, block);
       block = single_pred (block))
    {
      if (!single_pred_p (block))
        return std::nullopt;
      edge in = single_pred_edge (block);
      if (single_succ_p (in->src))
        continue;
      const gcond *test = test_ending (in->src);
      if (!test || in->src->loop_father != loop
          || FLOAT_TYPE_P (TREE_TYPE (gimple_cond_lhs (test))))
        return std::nullopt;
      guards.insert (guards.begin (), in);
    }
  return guards;
}

tree
condition_of (edge branch)
{
  const gcond *test = test_ending (branch->src);
  return build2 (staying_condition (other_edge (branch)), boolean_type_node,
                 gimple_cond_lhs (test), gimple_cond_rhs (test));
}

bool
is_certain (basic_block block, class loop *loop)
{
  const auto precedes = [block] (basic_block later) {
    return dominated_by_p (CDI_DOMINATORS, later, block);
  };
  if (!precedes (loop->latch))
    return false;
  for (edge exit : get_loop_exit_edges (loop))
    if (!precedes (exit->src))
      return false;
  for (class loop *inner : loops_list (cfun, 0, loop))
    if (!precedes (inner->header) && !finite_loop_p (inner))
      return false;
  return true;
}

} // namespace loopcost
