#include "opt/hardware-loop/count.h"
#include "loop/limit-test.h"

namespace loopcost
{
namespace
{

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
  tree value = count.exact ();
  tree wide = TREE_TYPE (value);
  value = fold_build2 (MIN_EXPR, wide, value,
                       build_int_cstu (wide, capacity - 1));
  return plus (fold_convert (type, value), 1);
}

} // namespace

tree
counter_type ()
{
  return build_nonstandard_integer_type (POINTER_SIZE, true);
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

} // namespace loopcost
