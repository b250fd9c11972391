#include "loop/evaluator/library-error.h"
#include "loop/evaluator/folder.h"
#include "loop/math-calls.h"
#include "loop/shape.h"

namespace loopcost
{
namespace
{

bool
is_real (const value &number)
{
  return number.kind == value::form::constant
         && TREE_CODE (number.node) == REAL_CST;
}

/* Unlike <, this puts -0 before +0.  */
bool
precedes (tree a, tree b)
{
  const real_value *left = TREE_REAL_CST_PTR (a);
  const real_value *right = TREE_REAL_CST_PTR (b);
  return real_less (left, right) || (real_isneg (left) && !real_isneg (right));
}

int
precision_of (tree number)
{
  return REAL_MODE_FORMAT (TYPE_MODE (TREE_TYPE (number)))->p;
}

value
without_bounds (value number)
{
  number.doubtful = true;
  number.low = number.high = NULL_TREE;
  return number;
}

/* RESULT, which may also turn out to be OTHER.  */
value
admitting (value result, const value &other)
{
  if (result.doubtful ? !result.low : result.same_as (other))
    return result;
  if (!is_real (result) || !is_real (other))
    return without_bounds (result);
  if (!std::exchange (result.doubtful, true))
    result.low = result.high = result.node;
  result.low = std::min (result.low, other.node, precedes);
  result.high = std::max (result.high, other.node, precedes);
  return result;
}

/* Over less than the square root of an ulp, a sine or cosine cannot rise by
   an ulp above both its ends.  A tangent can, but only across a pole.  */
bool
is_narrow (const value &argument)
{
  real_value width;
  real_arithmetic (&width, MINUS_EXPR, TREE_REAL_CST_PTR (argument.high),
                   TREE_REAL_CST_PTR (argument.low));
  return real_exponent (&width) < -precision_of (argument.node) / 2;
}

/* Whether the extremes of STMT over the range of OPERAND lie at its ends or
   at zero.  */
bool
has_extremes_at_ends (const gimple *stmt, const value &operand)
{
  if (!operand.low)
    return false;
  if (is_gimple_call (stmt))
    {
      const math_function kind = classify_math_call (stmt);
      return kind == math_function::exact || kind == math_function::accurate
             || (kind == math_function::periodic && is_narrow (operand));
    }
  const tree_code code = gimple_assign_rhs_code (stmt);
  if (TREE_CODE_CLASS (code) == tcc_comparison)
    return code == LT_EXPR || code == LE_EXPR || code == GT_EXPR
           || code == GE_EXPR;
  return true;
}

std::vector<tree>
extremes_of (const value &operand)
{
  std::vector<tree> points{ operand.low, operand.high };
  if (real_isneg (TREE_REAL_CST_PTR (operand.low))
      && !real_isneg (TREE_REAL_CST_PTR (operand.high)))
    points.push_back (build_zero_cst (TREE_TYPE (operand.low)));
  return points;
}

/* Widen RESULT by what STMT gives with each of NAMES at each extreme.  */
void
try_extremes (gimple *stmt, std::vector<tree> names, environment &known,
              value &result)
{
  if (names.empty ())
    {
      result = admitting (result,
                          fold_statement (stmt, known).value_or (value ()));
      return;
    }
  tree name = names.back ();
  names.pop_back ();
  const value operand = known[name];
  for (tree point : extremes_of (operand))
    {
      known.set (name, value::of_tree (point));
      try_extremes (stmt, names, known, result);
    }
  known.set (name, operand);
}

/* C's Annex F fixes cos (0), exp (0), pow (x, 0) and their kin at 1.  */
bool
is_fixed_by_standard (gimple *call, const value &result,
                      const environment &known)
{
  if (result.doubtful || !real_onep (result.node))
    return false;
  for (unsigned i = 0; i < gimple_call_num_args (call); i++)
    if (const value argument = known[gimple_call_arg (call, i)];
        is_real (argument) && !argument.doubtful && real_zerop (argument.node))
      return true;
  return false;
}

value
with_error_of_library (value result)
{
  tree type = TREE_TYPE (result.node);
  real_value error;
  real_2expN (&error,
              exact_log2 (library_error_ulps) + 1 - precision_of (result.node),
              TYPE_MODE (type));
  const value exact = result;
  for (const tree_code side : { MINUS_EXPR, PLUS_EXPR })
    {
      real_value factor;
      real_arithmetic (&factor, side, &dconst1, &error);
      for (tree end : { exact.doubtful ? exact.low : exact.node,
                        exact.doubtful ? exact.high : exact.node })
        result = admitting (
            result, value::of_tree (const_binop (MULT_EXPR, type, end,
                                                 build_real (type, factor))));
    }
  return result;
}

} // namespace

value
allow_for_library (gimple *stmt, value folded, environment &known)
{
  std::vector<tree> doubtful;
  for (tree name : names_read_by (stmt))
    if (const value operand = known[name]; operand.doubtful)
      {
        if (!has_extremes_at_ends (stmt, operand))
          return without_bounds (folded);
        if (std::find (doubtful.begin (), doubtful.end (), name)
            == doubtful.end ())
          doubtful.push_back (name);
      }
  if (!doubtful.empty ())
    try_extremes (stmt, doubtful, known, folded);

  if (!is_rounded_by_library (stmt))
    return folded;
  if (classify_math_call (stmt) == math_function::unbounded
      || !is_real (folded) || (folded.doubtful && !folded.low))
    return without_bounds (folded);
  return is_fixed_by_standard (stmt, folded, known)
             ? folded
             : with_error_of_library (folded);
}

} // namespace loopcost
