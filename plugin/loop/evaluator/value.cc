#include "loop/evaluator/value.h"
#include "loop/evaluator/memory.h"
#include "loop/shape.h"

namespace loopcost
{

value
value::of_tree (tree constant)
{
  if (!constant || TREE_OVERFLOW_P (constant))
    return {};
  tree type = TREE_TYPE (constant);
  if (TREE_CODE (constant) == INTEGER_CST && is_small_integer (type))
    return of_integer (wrap_to (type, TREE_INT_CST_LOW (constant)));
  if ((TREE_CODE (constant) == INTEGER_CST && INTEGRAL_TYPE_P (type))
      || (TREE_CODE (constant) == REAL_CST && !DECIMAL_FLOAT_TYPE_P (type)
          && real_isfinite (TREE_REAL_CST_PTR (constant))))
    return { form::constant, 0, 0, constant };
  return {};
}

tree
value::as_tree (tree type) const
{
  gcc_checking_assert (is_number ());
  if (kind == form::constant)
    return fold_convert (type, node);
  return build_int_cst (type, bits);
}

bool
value::same_as (const value &other) const
{
  if (!known () || kind != other.kind || bits != other.bits)
    return false;
  if (kind != form::constant)
    return node == other.node;
  if (TREE_CODE (node) != TREE_CODE (other.node))
    return false;
  return TREE_CODE (node) == REAL_CST ? real_identical (
             TREE_REAL_CST_PTR (node), TREE_REAL_CST_PTR (other.node))
                                      : tree_int_cst_equal (node, other.node);
}

void
environment::start (const class loop *root)
{
  for (const unsigned version : m_root_names)
    m_values[version] = {};
  m_root_names.clear ();
  m_root = root;
  for (gimple *stmt : statements_of (root))
    for (tree name : names_set_by (stmt))
      m_root_names.push_back (SSA_NAME_VERSION (name));
}

value
environment::operator[] (tree operand) const
{
  if (TREE_CODE (operand) == ADDR_EXPR)
    return address_of (TREE_OPERAND (operand, 0), *this);
  if (TREE_CODE (operand) != SSA_NAME)
    return value::of_tree (operand);
  const value &held = m_values[SSA_NAME_VERSION (operand)];
  if (!held.known () && POINTER_TYPE_P (TREE_TYPE (operand))
      && !defined_in (operand, m_root))
    return outside_pointer (operand);
  return held;
}

void
environment::set (tree name, const value &known)
{
  m_values[SSA_NAME_VERSION (name)] = known;
}

/* Looking through one offset lets a loop's start and end share a base.  */
value
environment::outside_pointer (tree name) const
{
  const gassign *sum = dyn_cast<gassign *> (SSA_NAME_DEF_STMT (name));
  if (sum && gimple_assign_rhs_code (sum) == POINTER_PLUS_EXPR
      && TREE_CODE (gimple_assign_rhs1 (sum)) == SSA_NAME
      && TREE_CODE (gimple_assign_rhs2 (sum)) == INTEGER_CST)
    return displace (value::of_address (gimple_assign_rhs1 (sum), 0),
                     value::of_tree (gimple_assign_rhs2 (sum)));
  return value::of_address (name, 0);
}

} // namespace loopcost
