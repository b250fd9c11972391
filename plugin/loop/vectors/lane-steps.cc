#include "loop/vectors/lane-steps.h"
#include "loop/addresses.h"

namespace loopcost
{
namespace
{

/* Such values wrap as addresses do.  */
bool
is_address_like (const_tree type)
{
  return (INTEGRAL_TYPE_P (type) || POINTER_TYPE_P (type))
         && TYPE_PRECISION (type) == TYPE_PRECISION (sizetype);
}

bool
is_same_step (tree a, tree b)
{
  return a && b ? operand_equal_p (a, b) : a == b;
}

} // namespace

/* A PHI first takes the step of its entry.  A name whose step then changes is
   data, so this comes to an end.  */
lane_steps::lane_steps (const straight_loop &outer, const statement_set &loads)
    : m_outer (outer)
{
  for (bool has_changed = true; std::exchange (has_changed, false);)
    for (basic_block block : blocks_in_order (outer.loop))
      for (gimple *stmt : statements_of (block))
        for (tree name : names_set_by (stmt))
          {
            tree step
                = loads.count (stmt) ? NULL_TREE : step_of_statement (stmt);
            const auto [known, fresh] = m_steps.emplace (name, step);
            if (known->second && !is_same_step (known->second, step))
              {
                known->second = NULL_TREE;
                has_changed = true;
              }
            has_changed |= fresh;
          }
}

tree
lane_steps::step_of (tree value) const
{
  if (TREE_CODE (value) == SSA_NAME)
    return m_steps.count (value) ? m_steps.at (value) : size_zero_node;
  const std::vector<tree> names = names_in (value);
  if (std::all_of (names.begin (), names.end (),
                   [this] (tree name) { return is_uniform (name); }))
    return size_zero_node;
  if (!UNARY_CLASS_P (value) && !BINARY_CLASS_P (value))
    return NULL_TREE;
  return step_of_operation (
      TREE_CODE (value), TREE_TYPE (value), TREE_OPERAND (value, 0),
      BINARY_CLASS_P (value) ? TREE_OPERAND (value, 1) : NULL_TREE);
}

tree
lane_steps::step_of_operation (tree_code code, tree type, tree a, tree b) const
{
  tree first = step_of (a), second = b ? step_of (b) : size_zero_node;
  if (!first || !second || !is_address_like (type)
      || !is_address_like (TREE_TYPE (a)))
    return NULL_TREE;
  switch (code)
    {
    CASE_CONVERT:
      return first;
    case NEGATE_EXPR:
    case BIT_NOT_EXPR:
      return size_difference (size_zero_node, first);
    case POINTER_PLUS_EXPR:
    case PLUS_EXPR:
      return size_sum (first, second);
    case MINUS_EXPR:
      return size_difference (first, second);
    case MULT_EXPR:
      if (!defined_in (a, m_outer.loop) && !EXPR_P (a))
        return size_product (second, fold_convert (sizetype, a));
      if (!defined_in (b, m_outer.loop) && !EXPR_P (b))
        return size_product (first, fold_convert (sizetype, b));
      [[fallthrough]];
    default:
      return NULL_TREE;
    }
}

tree
lane_steps::step_of_phi (const gphi *phi) const
{
  tree name = gimple_phi_result (phi);
  if (gimple_bb (phi) == m_outer.loop->header)
    return is_address_like (TREE_TYPE (name))
               ? fold_convert (sizetype, m_outer.inductions.at (name).step)
               : NULL_TREE;
  std::optional<tree> common;
  for (unsigned i = 0; i < gimple_phi_num_args (phi); i++)
    {
      tree value = gimple_phi_arg_def (phi, i);
      if (defined_in (value, m_outer.loop) && !m_steps.count (value))
        continue;
      if (common && !is_same_step (*common, step_of (value)))
        return NULL_TREE;
      common = step_of (value);
    }
  return common.value_or (NULL_TREE);
}

tree
lane_steps::step_of_statement (gimple *stmt) const
{
  if (const gphi *phi = dyn_cast<gphi *> (stmt))
    return step_of_phi (phi);
  const std::vector<tree> names = names_read_by (stmt);
  if (std::all_of (names.begin (), names.end (),
                   [this] (tree name) { return is_uniform (name); }))
    return size_zero_node;
  return is_gimple_assign (stmt) && !gimple_vuse (stmt)
             ? step_of (gimple_assign_rhs_to_tree (stmt))
             : NULL_TREE;
}

} // namespace loopcost
