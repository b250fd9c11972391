#include "analysis/hardware-count.h"

namespace loopcost
{
namespace
{

bool
holds_on_entry (class loop *loop, tree condition)
{
  return integer_onep (simplify_using_initial_conditions (loop, condition));
}

bool
holds_on_entry (class loop *loop, tree_code code, tree left, tree right)
{
  return holds_on_entry (loop,
                         fold_build2 (code, boolean_type_node, left, right));
}

tree
plus (tree value, int64_t addend)
{
  tree type = TREE_TYPE (value);
  return fold_build2 (PLUS_EXPR, type, value, build_int_cst (type, addend));
}

widest_int
largest_of (tree type)
{
  return widest_int::from (wi::max_value (type), TYPE_SIGN (type));
}

/* GCC has no count for "i += step; if (i < limit)" with a variable step.  A
   signed I cannot wrap, so the loop either divides the distance by the step
   or, if the step is not positive, never gets there.  */
std::optional<back_edge_count>
count_variable_steps (class loop *loop, edge exit)
{
  const auto *test = as_a<gcond *> (gsi_stmt (gsi_last_bb (exit->src)));
  tree index = gimple_cond_lhs (test);
  tree limit = gimple_cond_rhs (test);
  tree type = TREE_TYPE (index);
  if (TREE_CODE (type) != INTEGER_TYPE || !TYPE_OVERFLOW_UNDEFINED (type))
    return std::nullopt;

  tree_code stay = gimple_cond_code (test);
  if (exit->flags & EDGE_TRUE_VALUE)
    stay = invert_tree_comparison (stay, false);
  if (stay == GT_EXPR || stay == GE_EXPR)
    {
      std::swap (index, limit);
      stay = swap_tree_comparison (stay);
    }
  affine_iv iv;
  if ((stay != LT_EXPR && stay != LE_EXPR)
      || !expr_invariant_in_loop_p (loop, limit)
      || !simple_iv (loop, loop, index, &iv, true) || !iv.no_overflow
      || TREE_CODE (iv.step) != SSA_NAME)
    return std::nullopt;

  tree start = fold_build2 (MINUS_EXPR, type, iv.base, iv.step);
  if (!is_gimple_val (start) || !holds_on_entry (loop, stay, start, limit)
      || contains_abnormal_ssa_name_p (iv.base)
      || contains_abnormal_ssa_name_p (limit))
    return std::nullopt;
  /* Up to and including the largest value, only overflow ends the loop.  */
  if (stay == LE_EXPR && !single_exit (loop))
    return std::nullopt;

  tree bits = unsigned_type_for (type);
  tree distance = fold_build2 (MINUS_EXPR, bits, fold_convert (bits, limit),
                               fold_convert (bits, start));
  tree divisor = fold_build2 (MAX_EXPR, type, iv.step, build_one_cst (type));
  back_edge_count count;
  count.value = fold_build2 (TRUNC_DIV_EXPR, bits,
                             plus (distance, stay == LT_EXPR ? -1 : 0),
                             fold_convert (bits, divisor));
  count.step = iv.step;
  count.max = largest_of (bits) - 1;
  return count;
}

/* VALUE + 1, which does not overflow since VALUE is at most MAX.  */
tree
successor (tree value, const widest_int &max)
{
  /* (n - 1) / 4 + 1 is a step longer than (n + 3) / 4.  */
  if (TREE_CODE (value) == TRUNC_DIV_EXPR
      && TREE_CODE (TREE_OPERAND (value, 1)) == INTEGER_CST)
    {
      tree type = TREE_TYPE (value);
      tree divisor = TREE_OPERAND (value, 1);
      if (wi::leu_p ((max + 2) * wi::to_widest (divisor) - 1,
                     largest_of (type)))
        return fold_build2 (
            TRUNC_DIV_EXPR, type,
            fold_build2 (PLUS_EXPR, type, TREE_OPERAND (value, 0), divisor),
            divisor);
    }
  return plus (value, 1);
}

/* One more than COUNT, in TYPE.  Adding before widening lets n - 1 + 1
   fold.  */
tree
trips (const back_edge_count &count, tree type)
{
  tree value = wi::ltu_p (count.max, largest_of (TREE_TYPE (count.value)))
                   ? fold_convert (type, successor (count.value, count.max))
                   : plus (fold_convert (type, count.value), 1);
  if (!count.is_zero)
    return value;
  return fold_build3 (COND_EXPR, type, count.is_zero, build_one_cst (type),
                      value);
}

/* COUNT as one expression.  */
tree
exact_value (const back_edge_count &count)
{
  tree type = TREE_TYPE (count.value);
  if (!count.is_zero)
    return count.value;
  return fold_build3 (COND_EXPR, type, count.is_zero, build_zero_cst (type),
                      count.value);
}

/* A first round for the low bits of COUNT, then rounds of a power of two.  */
hardware_count
split_count (const back_edge_count &count, tree type, uint64_t capacity)
{
  const uint64_t round = uint64_t{ 1 } << floor_log2 (capacity);
  counter_rounds rounds;
  rounds.rest = exact_value (count);
  rounds.again = GE_EXPR;
  rounds.bound = build_int_cstu (TREE_TYPE (rounds.rest), round);
  rounds.taken = rounds.bound;
  rounds.refill = build_int_cstu (type, round);
  tree low = fold_build2 (BIT_AND_EXPR, type, fold_convert (type, rounds.rest),
                          build_int_cstu (type, round - 1));
  return { plus (low, 1), rounds };
}

/* The loop ends some other way before CAPACITY iterations, so any larger
   count is as good as that.  */
tree
saturated_trips (const back_edge_count &count, tree type, uint64_t capacity)
{
  tree value = exact_value (count);
  tree wide = TREE_TYPE (value);
  value = fold_build2 (MIN_EXPR, wide, value,
                       build_int_cstu (wide, capacity - 1));
  return plus (fold_convert (type, value), 1);
}

counter_rounds
endless_rounds (tree step, tree type, uint64_t capacity)
{
  tree zero = build_zero_cst (TREE_TYPE (step));
  return { step, LE_EXPR, zero, zero, build_int_cstu (type, capacity) };
}

} // namespace

std::optional<back_edge_count>
count_back_edges (class loop *loop, edge exit)
{
  tree_niter_desc niter;
  if (!number_of_iterations_exit (loop, exit, &niter, false))
    return count_variable_steps (loop, exit);
  if (contains_abnormal_ssa_name_p (niter.niter)
      || contains_abnormal_ssa_name_p (niter.may_be_zero))
    return std::nullopt;

  back_edge_count count;
  tree type = unsigned_type_for (TREE_TYPE (niter.niter));
  count.value = fold_convert (type, niter.niter);
  count.max = wi::umin (niter.max, largest_of (type));
  if (integer_nonzerop (niter.may_be_zero))
    count.value = build_zero_cst (type);
  else if (!integer_zerop (niter.may_be_zero))
    count.is_zero = niter.may_be_zero;

  widest_int bound;
  if (single_exit (loop) && get_max_loop_iterations (loop, &bound))
    count.max = wi::umin (count.max, bound);
  if (TREE_CODE (count.value) == INTEGER_CST)
    count.max = wi::to_widest (count.value);
  else if (count.max == largest_of (type)
           && holds_on_entry (loop, NE_EXPR, plus (count.value, 1),
                              build_zero_cst (type)))
    count.max -= 1;
  return count;
}

std::optional<hardware_count>
fit_count (class loop *loop, const back_edge_count &count,
           const hardware_loop_traits &traits)
{
  tree type = build_nonstandard_integer_type (POINTER_SIZE, true);
  const uint64_t capacity = counter_capacity (traits);
  const bool fits
      = wi::ltu_p (count.max, capacity)
        || (traits.counter_wraps && wi::leu_p (count.max, capacity));
  if (fits && count.step)
    return hardware_count{ trips (count, type),
                           endless_rounds (count.step, type, capacity) };
  if (fits)
    return hardware_count{ trips (count, type), std::nullopt };
  if (capacity < 2 || count.step)
    return std::nullopt;

  widest_int bound;
  if (get_max_loop_iterations (loop, &bound)
      && wi::ltu_p (bound, capacity - 1))
    return hardware_count{ saturated_trips (count, type, capacity),
                           std::nullopt };
  if (TREE_CODE (count.value) == INTEGER_CST)
    return std::nullopt;
  return split_count (count, type, capacity);
}

bool
counts_elements (class loop *loop, const back_edge_count &count, tree elements,
                 unsigned lanes)
{
  affine_iv iv;
  tree type = TREE_TYPE (count.value);
  if (count.is_zero || count.step || TREE_CODE (elements) != SSA_NAME
      || TYPE_PRECISION (type) != TYPE_PRECISION (TREE_TYPE (elements))
      || !simple_iv (loop, loop, elements, &iv, false)
      || wi::to_wide (iv.step) != -static_cast<int> (lanes))
    return false;

  tree first = fold_convert (type, iv.base);
  tree expected = fold_build2 (TRUNC_DIV_EXPR, type, plus (first, -1),
                               build_int_cst (type, lanes));
  return operand_equal_p (expand_simple_operations (count.value),
                          expand_simple_operations (expected))
         && holds_on_entry (loop, NE_EXPR, first, build_zero_cst (type));
}

} // namespace loopcost
