#include "opt/hardware-loop/back-edges.h"
#include "loop/limit-test.h"

namespace loopcost
{
namespace
{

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
  count.value = test.steps_after (
      start, fold_build2 (MAX_EXPR, type, iv.step, build_one_cst (type)));
  count.endless
      = build2 (LE_EXPR, boolean_type_node, iv.step, build_zero_cst (type));
  count.max = largest_of (TREE_TYPE (count.value)) - 1;
  return count;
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
  tree travelled = fold_build2 (MULT_EXPR, bits, count.exact (),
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
  if (!(falls ? test.falls () : test.rises ()) || size == 0
      || (may_wrap && wi::popcount (size) != 1))
    return std::nullopt;

  tree bits = unsigned_type_for (TREE_TYPE (iv.base));
  tree stride = wide_int_to_tree (bits, size);
  back_edge_count count;
  count.max = wi::udiv_trunc (largest_of (bits), wi::to_widest (stride));
  if (tree start = guarded_start (loop, test))
    {
      count.value = test.steps_after (start, stride);
      /* The last step, which fails the test, does not wrap either.  */
      if (may_wrap)
        count.max -= 1;
    }
  else
    {
      count.value = plus (test.steps_after (iv.base, stride), 1);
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

} // namespace

tree
back_edge_count::exact () const
{
  tree type = TREE_TYPE (value);
  return is_zero ? fold_build3 (COND_EXPR, type, is_zero,
                                build_zero_cst (type), value)
                 : value;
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
  if (count_exit (loop, exit, niter))
    return from_description (loop, niter);
  const std::optional<limit_test> test = match_limit_test (loop, exit);
  if (!test || POINTER_TYPE_P (TREE_TYPE (test->limit)))
    return std::nullopt;
  return TREE_CODE (test->iv.step) == INTEGER_CST
             ? count_constant_steps (loop, *test)
             : count_variable_steps (loop, *test);
}

} // namespace loopcost
