#include "analysis/hardware-count.h"
#include "analysis/loop-shape.h"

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

/* An exit test in the form: go on while IV STAY LIMIT.  */
struct limit_test
{
  affine_iv iv;
  tree_code stay;
  tree limit;
};

std::optional<limit_test>
match_limit_test (class loop *loop, edge exit)
{
  const gcond *test = test_ending (exit->src);
  tree index = gimple_cond_lhs (test);
  limit_test found = { {}, gimple_cond_code (test), gimple_cond_rhs (test) };
  if (TREE_CODE (TREE_TYPE (index)) != INTEGER_TYPE)
    return std::nullopt;
  if (exit->flags & EDGE_TRUE_VALUE)
    found.stay = invert_tree_comparison (found.stay, false);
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

/* The value of TEST's variable one step before its first test, if that is
   known to pass the test too: the mark of a rotated loop behind its guard.  */
tree
guarded_start (class loop *loop, const limit_test &test)
{
  tree start = fold_build2 (MINUS_EXPR, TREE_TYPE (test.iv.base), test.iv.base,
                            test.iv.step);
  return is_gimple_val (start)
                 && holds_on_entry (loop, test.stay, start, test.limit)
             ? start
             : NULL_TREE;
}

/* How many steps of STRIDE can follow FROM, which passes TEST, and pass it
   too.  */
tree
steps_within (const limit_test &test, tree from, tree stride)
{
  tree bits = unsigned_type_for (TREE_TYPE (from));
  tree high = fold_convert (bits, test.limit);
  tree low = fold_convert (bits, from);
  if (test.stay == GT_EXPR || test.stay == GE_EXPR)
    std::swap (high, low);
  const bool strict = test.stay == LT_EXPR || test.stay == GT_EXPR;
  tree distance = fold_build2 (MINUS_EXPR, bits, high, low);
  return fold_build2 (TRUNC_DIV_EXPR, bits, plus (distance, strict ? -1 : 0),
                      fold_convert (bits, stride));
}

/* GCC has no count for "i += step; if (i < limit)" with a variable step.  A
   signed I cannot wrap, so the loop either divides the distance by the step
   or, if the step is not positive, never gets there.  */
std::optional<back_edge_count>
count_variable_steps (class loop *loop, const limit_test &test)
{
  const affine_iv &iv = test.iv;
  tree type = TREE_TYPE (iv.base);
  /* Up to and including the largest value, only overflow ends the loop.  */
  const bool rises
      = test.stay == LT_EXPR || (test.stay == LE_EXPR && single_exit (loop));
  if (!rises || !TYPE_OVERFLOW_UNDEFINED (type) || !iv.no_overflow
      || TREE_CODE (iv.step) != SSA_NAME)
    return std::nullopt;
  tree start = guarded_start (loop, test);
  if (!start)
    return std::nullopt;

  back_edge_count count;
  count.value = steps_within (
      test, start,
      fold_build2 (MAX_EXPR, type, iv.step, build_one_cst (type)));
  count.endless
      = build2 (LE_EXPR, boolean_type_node, iv.step, build_zero_cst (type));
  count.max = largest_of (TREE_TYPE (count.value)) - 1;
  return count;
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

std::optional<back_edge_count>
from_description (class loop *loop, const tree_niter_desc &niter)
{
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

  if (const std::optional<widest_int> bound = max_back_edges (loop);
      bound && single_exit (loop))
    count.max = wi::umin (count.max, *bound);
  if (TREE_CODE (count.value) == INTEGER_CST)
    count.max = wi::to_widest (count.value);
  else if (count.max == largest_of (type)
           && holds_on_entry (loop, NE_EXPR, plus (count.value, 1),
                              build_zero_cst (type)))
    count.max -= 1;
  return count;
}

/* The comparison that holds if TEST is still passed after COUNT steps.  */
tree
passes_after (const limit_test &test, const back_edge_count &count)
{
  tree bits = TREE_TYPE (count.value);
  tree travelled = fold_build2 (MULT_EXPR, bits, exact_value (count),
                                fold_convert (bits, test.iv.step));
  tree last = fold_build2 (PLUS_EXPR, bits, fold_convert (bits, test.iv.base),
                           travelled);
  return build2 (test.stay, boolean_type_node,
                 fold_convert (TREE_TYPE (test.limit), last), test.limit);
}

/* GCC does not count "i < limit; i += 4" unless I is known not to wrap.  But
   with a step that is a power of two, an I that wraps comes back to the same
   values for ever.  So the plain count is right if the exit is ever taken,
   and any count will do if it is not.  */
std::optional<back_edge_count>
count_constant_steps (class loop *loop, const limit_test &test)
{
  const affine_iv &iv = test.iv;
  const bool falls = tree_int_cst_sign_bit (iv.step);
  const wide_int size = wi::abs (wi::to_wide (iv.step));
  const bool may_wrap
      = !iv.no_overflow || !TYPE_OVERFLOW_UNDEFINED (TREE_TYPE (iv.base));
  if ((falls ? test.stay != GT_EXPR && test.stay != GE_EXPR
             : test.stay != LT_EXPR && test.stay != LE_EXPR)
      || size == 0 || (may_wrap && wi::popcount (size) != 1))
    return std::nullopt;

  tree bits = unsigned_type_for (TREE_TYPE (iv.base));
  tree stride = wide_int_to_tree (bits, size);
  back_edge_count count;
  count.max = wi::udiv_trunc (largest_of (bits), wi::to_widest (stride));
  if (tree start = guarded_start (loop, test))
    {
      count.value = steps_within (test, start, stride);
      /* The last step, which fails the test, does not wrap either.  */
      if (may_wrap)
        count.max -= 1;
    }
  else
    {
      count.value = plus (steps_within (test, iv.base, stride), 1);
      count.is_zero = fold_build2 (invert_tree_comparison (test.stay, false),
                                   boolean_type_node, iv.base, test.limit);
      if (!may_wrap)
        count.max += 1;
    }
  if (count.max > largest_of (bits))
    return std::nullopt;
  const bool ends
      = single_exit (loop) && (loop->finite_p || max_back_edges (loop));
  if (may_wrap && !ends)
    count.endless = passes_after (test, count);
  return count;
}

/* A pointer that moves in every iteration cannot go round the address space,
   nor become null.  */
std::optional<widest_int>
bound_from_pointer (class loop *loop, tree pointer)
{
  affine_iv iv;
  if (!POINTER_TYPE_P (TREE_TYPE (pointer))
      || !simple_iv (loop, loop, pointer, &iv, false) || !iv.no_overflow
      || integer_zerop (iv.step))
    return std::nullopt;
  return wi::udiv_trunc (
      largest_of (sizetype) - 1,
      widest_int::from (wi::abs (wi::to_wide (iv.step)), UNSIGNED));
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
         && TYPE_OVERFLOW_UNDEFINED (TREE_TYPE (test->limit))
         && test->iv.no_overflow && TREE_CODE (test->iv.step) == INTEGER_CST
         && wi::to_wide (test->iv.step) == step
         && same_value (test->iv.base, plus (elements, step));
}

} // namespace

tree
counter_type ()
{
  return build_nonstandard_integer_type (POINTER_SIZE, true);
}

std::optional<widest_int>
max_back_edges (class loop *loop)
{
  std::optional<widest_int> least;
  if (widest_int recorded; get_max_loop_iterations (loop, &recorded))
    least = recorded;
  for (gphi_iterator at = gsi_start_phis (loop->header); !gsi_end_p (at);
       gsi_next (&at))
    if (const auto bound
        = bound_from_pointer (loop, gimple_phi_result (at.phi ())))
      least = least ? wi::umin (*least, *bound) : *bound;
  return least;
}

std::optional<back_edge_count>
count_back_edges (class loop *loop, edge exit)
{
  tree_niter_desc niter;
  if (number_of_iterations_exit (loop, exit, &niter, false))
    return from_description (loop, niter);
  const std::optional<limit_test> test = match_limit_test (loop, exit);
  if (!test)
    return std::nullopt;
  return TREE_CODE (test->iv.step) == INTEGER_CST
             ? count_constant_steps (loop, *test)
             : count_variable_steps (loop, *test);
}

std::optional<hardware_count>
fit_count (class loop *loop, const back_edge_count &count,
           const hardware_loop_traits &traits)
{
  const uint64_t capacity = counter_capacity (traits);
  if (wi::ltu_p (count.max, capacity)
      || (traits.counter_wraps && wi::leu_p (count.max, capacity)))
    return hardware_count{ trips (count, counter_type ()), 0, count.endless };
  if (capacity < 2 || count.endless)
    return std::nullopt;
  if (const std::optional<widest_int> bound = max_back_edges (loop);
      bound && wi::ltu_p (*bound, capacity - 1))
    return hardware_count{ saturated_trips (count, counter_type (),
                                            capacity) };
  if (TREE_CODE (count.value) == INTEGER_CST)
    return std::nullopt;
  /* The rounds are right even if the trips wrap to 0.  */
  return hardware_count{ trips (count, TREE_TYPE (count.value)),
                         uint64_t{ 1 } << floor_log2 (capacity) };
}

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
