#include "loop/floating-point.h"
#include "loop/math-calls.h"
#include "loop/shape.h"

namespace loopcost
{
namespace
{

bool
is_float (const_tree operand)
{
  return operand && FLOAT_TYPE_P (TREE_TYPE (operand));
}

bool
only_moves_bits (tree_code code)
{
  return get_gimple_rhs_class (code) == GIMPLE_SINGLE_RHS
         || code == NEGATE_EXPR || code == ABS_EXPR || code == PAREN_EXPR
         || code == COND_EXPR || code == VEC_COND_EXPR || code == VEC_PERM_EXPR
         || code == BIT_INSERT_EXPR;
}

/* Whether OPERAND is a product, or the negation of one.  */
bool
is_product (tree operand)
{
  if (TREE_CODE (operand) != SSA_NAME)
    return false;
  const auto *source = dyn_cast<gassign *> (SSA_NAME_DEF_STMT (operand));
  if (!source)
    return false;
  const tree_code code = gimple_assign_rhs_code (source);
  if (code == NEGATE_EXPR || code == SSA_NAME)
    return is_product (gimple_assign_rhs1 (source));
  /* A division by a power of two becomes a product.  */
  return code == MULT_EXPR || code == RDIV_EXPR;
}

bool
may_be_contracted (const gimple *stmt)
{
  if (flag_fp_contract_mode == FP_CONTRACT_OFF || !is_gimple_assign (stmt))
    return false;
  const tree_code code = gimple_assign_rhs_code (stmt);
  return (code == PLUS_EXPR || code == MINUS_EXPR)
         && can_fuse (TREE_TYPE (gimple_assign_lhs (stmt)))
         && (is_product (gimple_assign_rhs1 (stmt))
             || is_product (gimple_assign_rhs2 (stmt)));
}

} // namespace

bool
computes_floats (const gimple *stmt)
{
  if (const auto *test = dyn_cast<const gcond *> (stmt))
    return is_float (gimple_cond_lhs (test));
  if (is_gimple_call (stmt))
    return is_math_call (stmt);
  return is_gimple_assign (stmt)
         && !only_moves_bits (gimple_assign_rhs_code (stmt))
         && (is_float (gimple_assign_lhs (stmt))
             || is_float (gimple_assign_rhs1 (stmt)));
}

bool
computes_floats (const class loop *loop)
{
  const std::vector<gimple *> statements = statements_of (loop);
  return std::any_of (statements.begin (), statements.end (),
                      [] (gimple *stmt) { return computes_floats (stmt); });
}

bool
has_excess_precision (const gimple *stmt)
{
  tree result = gimple_get_lhs (stmt);
  /* Under -fexcess-precision=standard, conversions are all that is left of the
     narrow types, and they do round.  */
  if (!is_float (result) || !computes_floats (stmt)
      || gimple_assign_cast_p (stmt))
    return false;
  const flt_eval_method method
      = targetm.c.excess_precision (EXCESS_PRECISION_TYPE_IMPLICIT);
  return (method == FLT_EVAL_METHOD_PROMOTE_TO_LONG_DOUBLE
          || method == FLT_EVAL_METHOD_UNPREDICTABLE)
         && element_precision (TREE_TYPE (result))
                < TYPE_PRECISION (long_double_type_node);
}

bool
can_fuse (tree type)
{
  return FLOAT_TYPE_P (type)
         && direct_internal_fn_supported_p (IFN_FMA, type, OPTIMIZE_FOR_BOTH);
}

bool
may_differ_from_folding (const gimple *stmt)
{
  if (!computes_floats (stmt))
    return false;
  return flag_unsafe_math_optimizations || flag_associative_math
         || flag_reciprocal_math || may_be_contracted (stmt)
         || (is_rounded_by_library (stmt) && trusts_folded_math ());
}

float_dependence::float_dependence (function *fun)
    : m_dependent (SSANAMES (fun)->length ())
{
  std::vector<tree> worklist;
  unsigned version;
  tree name;
  FOR_EACH_SSA_NAME (version, name, fun)
  if (is_float (name))
    worklist.push_back (name);
  while (!worklist.empty ())
    {
      name = worklist.back ();
      worklist.pop_back ();
      if (m_dependent[SSA_NAME_VERSION (name)])
        continue;
      m_dependent[SSA_NAME_VERSION (name)] = true;
      for (gimple *user : users_of (name))
        for (tree result : names_set_by (user))
          worklist.push_back (result);
    }
}

bool
float_dependence::decides (gimple *branch) const
{
  ssa_op_iter operands;
  tree name;
  FOR_EACH_SSA_TREE_OPERAND (name, branch, operands, SSA_OP_USE)
  if (m_dependent[SSA_NAME_VERSION (name)])
    return true;
  return false;
}

} // namespace loopcost
