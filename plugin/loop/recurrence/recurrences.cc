#include "loop/recurrence/recurrences.h"
#include "loop/recurrence/binomial.h"
#include "loop/recurrence/counting.h"
#include "loop/shape.h"

namespace loopcost
{
namespace
{

/* A width that no type has: nothing may wrap.  */
constexpr unsigned exactly = term_precision + 1;

/* Longer chains of statements are not followed; this bounds the stack.  */
constexpr unsigned deepest_recursion = 200;

bool
is_integer (tree type)
{
  return (INTEGRAL_TYPE_P (type) || POINTER_TYPE_P (type))
         && TYPE_PRECISION (type) <= term_precision;
}

bool
cannot_wrap (tree type)
{
  return INTEGRAL_TYPE_P (type) && TYPE_OVERFLOW_UNDEFINED (type);
}

bool
keeps_every_value (tree to, tree from)
{
  if (TYPE_UNSIGNED (to) == TYPE_UNSIGNED (from))
    return TYPE_PRECISION (to) >= TYPE_PRECISION (from);
  return TYPE_UNSIGNED (from) && TYPE_PRECISION (to) > TYPE_PRECISION (from);
}

/* Whether NAME is an unsigned x + 1 that is known not to be 0.  */
bool
is_unwrapped_increment (tree name)
{
  const gassign *sum = dyn_cast<gassign *> (SSA_NAME_DEF_STMT (name));
  return sum && gimple_assign_rhs_code (sum) == PLUS_EXPR
         && TYPE_UNSIGNED (TREE_TYPE (name))
         && integer_onep (gimple_assign_rhs2 (sum))
         && expr_not_equal_to (name,
                               wi::zero (TYPE_PRECISION (TREE_TYPE (name))));
}

} // namespace

tree
recurrence_solver::count_of (class loop *loop)
{
  const auto [entry, fresh] = m_counts.try_emplace (loop);
  if (fresh)
    entry->second.count = closed_count (loop);
  return entry->second.count;
}

/* GCC's count is a difference modulo 2^precision.  The loop around this one
   needs it as a difference of integers, which the exit test gives.  */
const term *
recurrence_solver::exact_count (class loop *loop)
{
  tree count = count_of (loop);
  if (TREE_CODE (count) == INTEGER_CST || !is_plain_difference (count))
    return nullptr;
  edge exit = single_exit (loop);
  const gcond *test = test_ending (exit->src);
  const maybe_polynomial gap
      = m_algebra.subtract (evolution (gimple_cond_lhs (test), loop, exactly),
                            evolution (gimple_cond_rhs (test), loop, exactly));
  if (!gap || gap->degree () != 1)
    return nullptr;

  const bool rising = gap->coefficients[1]->is (1);
  tree_code stays = staying_condition (exit);
  if (!rising)
    stays = swap_tree_comparison (stays);
  if ((!rising && !gap->coefficients[1]->is (-1))
      || (stays != LT_EXPR && stays != LE_EXPR && stays != NE_EXPR))
    return nullptr;
  return m_terms.sum (m_terms.product (gap->coefficients[0],
                                       m_terms.constant (rising ? -1 : 1)),
                      m_terms.constant (stays == LE_EXPR ? 1 : 0));
}

maybe_polynomial
recurrence_solver::evolution (tree operand, class loop *loop, unsigned width)
{
  context where{ loop, width };
  return of_operand (operand, where);
}

const term *
recurrence_solver::final_value (const polynomial &evolution, class loop *loop)
{
  tree count = count_of (loop);
  std::optional<const term *> &exact = m_counts[loop].exact;
  if (!exact)
    exact = exact_count (loop);
  const term *runs = m_terms.leaf (count);
  const term *value = m_terms.constant (0);
  for (unsigned k = 0; k <= evolution.degree (); k++)
    value = m_terms.sum (
        value, m_terms.product (
                   evolution.coefficients[k],
                   m_terms.binomial (runs, *exact, TREE_TYPE (count), k)));
  return value;
}

/* Solves WHAT once.  Meeting it again meanwhile means a cycle that is not a
   plain sum, and finds the failure that is stored first.  */
template <typename solver>
maybe_polynomial
recurrence_solver::remember (const void *what, context &where, solver solve)
{
  if (const auto found = where.with_self.find (what);
      found != where.with_self.end ())
    return found->second;
  const std::tuple key (what, where.loop, where.width);
  const auto [entry, fresh] = m_solved.try_emplace (key);
  if (!fresh || m_depth == deepest_recursion)
    return entry->second;

  m_depth++;
  maybe_polynomial result = solve ();
  m_depth--;
  if (result && result->self != 0)
    {
      m_solved.erase (key);
      where.with_self[what] = *result;
    }
  else
    m_solved[key] = result;
  return result;
}

maybe_polynomial
recurrence_solver::of_operand (tree operand, context &where)
{
  tree type = TREE_TYPE (operand);
  if (!is_integer (type))
    return std::nullopt;
  if (operand == where.self)
    return polynomial{ { m_terms.constant (0) }, 1 };
  if (is_steady (operand, where.loop))
    return invariant (operand);
  if (TREE_CODE (operand) == SSA_NAME)
    return of_name (operand, where);

  /* One of GCC's own expressions, which may wrap whatever its type.  */
  if (TYPE_PRECISION (type) < where.width
      || !(UNARY_CLASS_P (operand) || BINARY_CLASS_P (operand)))
    return std::nullopt;
  return remember (operand, where, [&] {
    return of_operation (TREE_CODE (operand), type, TREE_OPERAND (operand, 0),
                         BINARY_CLASS_P (operand) ? TREE_OPERAND (operand, 1)
                                                  : NULL_TREE,
                         where);
  });
}

maybe_polynomial
recurrence_solver::of_name (tree name, context &where)
{
  gimple *stmt = SSA_NAME_DEF_STMT (name);
  class loop *home = gimple_bb (stmt)->loop_father;
  if (home != where.loop)
    return remember (name, where, [&] () -> maybe_polynomial {
      class loop *inner
          = superloop_at_depth (home, loop_depth (where.loop) + 1);
      const maybe_polynomial inside
          = count_of (inner) ? evolution (name, inner, where.width)
                             : std::nullopt;
      return inside ? of_term (final_value (*inside, inner), where)
                    : std::nullopt;
    });

  gphi *phi = dyn_cast<gphi *> (stmt);
  if (phi && gimple_bb (phi) == home->header)
    return remember (name, where, [&] {
      const maybe_polynomial result = of_header_phi (phi, where);
      return result ? result : of_induction_variable (name, where);
    });

  /* Only the PHIs are remembered before they are solved: a statement on a
     PHI's cycle is met again when the step of that PHI is sought.  */
  const std::tuple key (static_cast<const void *> (name), where.loop,
                        where.width);
  return remember (name, where, [&] {
    m_solved.erase (key);
    maybe_polynomial result;
    if (phi && gimple_phi_num_args (phi) == 1)
      result = of_operand (gimple_phi_arg_def (phi, 0), where);
    else if (is_unwrapped_increment (name))
      result = m_algebra.add (of_operand (gimple_assign_rhs1 (stmt), where),
                              m_algebra.constant (1));
    else if (is_gimple_assign (stmt) && !gimple_vuse (stmt))
      result = of_operation (gimple_assign_rhs_code (stmt), TREE_TYPE (name),
                             gimple_assign_rhs1 (stmt),
                             gimple_assign_rhs2 (stmt), where);
    return result ? result : of_induction_variable (name, where);
  });
}

/* If x becomes x + step(n), it is {start, +, the coefficients of step}.  */
maybe_polynomial
recurrence_solver::of_header_phi (gphi *phi, const context &outer)
{
  context where{ outer.loop, outer.width, gimple_phi_result (phi) };
  maybe_polynomial next = of_operand (
      PHI_ARG_DEF_FROM_EDGE (phi, loop_latch_edge (where.loop)), where);
  const maybe_polynomial start = invariant (
      PHI_ARG_DEF_FROM_EDGE (phi, loop_preheader_edge (where.loop)));
  if (!next || !start || next->self != 1 || next->degree () == largest_degree)
    return std::nullopt;
  next->self = 0;
  next->coefficients.insert (next->coefficients.begin (),
                             start->coefficients[0]);
  return next;
}

maybe_polynomial
recurrence_solver::of_operation (tree_code code, tree type, tree first,
                                 tree second, context &where)
{
  const bool wide_enough = TYPE_PRECISION (type) >= where.width;
  if (code == SSA_NAME || CONVERT_EXPR_CODE_P (code))
    return is_integer (TREE_TYPE (first))
                   && (wide_enough
                       || keeps_every_value (type, TREE_TYPE (first)))
               ? of_operand (first, where)
               : std::nullopt;
  if (!(wide_enough || cannot_wrap (type))
      || (INTEGRAL_TYPE_P (type) && TYPE_OVERFLOW_TRAPS (type)))
    return std::nullopt;

  const auto operand = [&] (tree which) { return of_operand (which, where); };
  switch (code)
    {
    case PLUS_EXPR:
    case POINTER_PLUS_EXPR:
      return m_algebra.add (operand (first), operand (second));
    case MINUS_EXPR:
      return m_algebra.subtract (operand (first), operand (second));
    case MULT_EXPR:
      return m_algebra.multiply (operand (first), operand (second));
    case NEGATE_EXPR:
      return m_algebra.subtract (m_algebra.constant (0), operand (first));
    case BIT_NOT_EXPR:
      return m_algebra.subtract (m_algebra.constant (-1), operand (first));
    case LSHIFT_EXPR:
      if (!wide_enough || !tree_fits_uhwi_p (second)
          || tree_to_uhwi (second) >= TYPE_PRECISION (type))
        return std::nullopt;
      return m_algebra.multiply (
          operand (first),
          m_algebra.constant (term_constant (1) << tree_to_uhwi (second)));
    default:
      return std::nullopt;
    }
}

/* GCC can prove from a loop's bound that an unsigned counter does not wrap. */
maybe_polynomial
recurrence_solver::of_induction_variable (tree name, const context &where)
{
  tree type = TREE_TYPE (name);
  affine_iv found;
  if ((INTEGRAL_TYPE_P (type) && TYPE_OVERFLOW_TRAPS (type))
      || !simple_iv (where.loop, where.loop, name, &found, true))
    return std::nullopt;
  if (TYPE_PRECISION (type) < where.width)
    {
      if (!INTEGRAL_TYPE_P (type) || TREE_CODE (found.step) != INTEGER_CST)
        return std::nullopt;
      if (TYPE_UNSIGNED (type)
          && is_stopped_in_time (name, found.step, where.loop))
        {
          /* GCC's own start may be an expression that hides its origin.  */
          found.base = PHI_ARG_DEF_FROM_EDGE (
              SSA_NAME_DEF_STMT (name), loop_preheader_edge (where.loop));
          found.step = ssize_int (integer_onep (found.step) ? 1 : -1);
        }
      else if (!found.no_overflow
               || (TYPE_UNSIGNED (type) && tree_int_cst_sign_bit (found.step)))
        return std::nullopt;
    }
  const maybe_polynomial base = invariant (found.base);
  const maybe_polynomial step = invariant (found.step);
  if (!base || !step)
    return std::nullopt;
  return polynomial{ { base->coefficients[0], step->coefficients[0] } };
}

/* VALUE comes out of an inner loop; its leaves may vary in this one.  */
maybe_polynomial
recurrence_solver::of_term (const term *value, context &where)
{
  return remember (value, where, [&] () -> maybe_polynomial {
    switch (value->kind)
      {
      case term::form::leaf:
        return of_operand (value->node, where);
      case term::form::sum:
        return m_algebra.add (of_term (value->left, where),
                              of_term (value->right, where));
      case term::form::product:
        return m_algebra.multiply (of_term (value->left, where),
                                   of_term (value->right, where));
      case term::form::binomial:
        return of_binomial (*value, where);
      default:
        return polynomial{ { value } };
      }
  });
}

maybe_polynomial
recurrence_solver::of_binomial (const term &value, context &where)
{
  const term *count = value.left;
  const bool counts_a_loop = count != value.right;
  if (count->kind == term::form::constant
      || (counts_a_loop && is_steady (count->node, where.loop)))
    return polynomial{ { &value } };
  if (value.k == 1 && TYPE_PRECISION (value.node) >= where.width)
    return of_term (count, where);
  if (!value.right)
    return std::nullopt;

  /* A loop's count is never negative.  But what it would be in the first
     iteration of a middle loop can be, where that loop does not run.  */
  tree type = value.node;
  if (!counts_a_loop && TYPE_UNSIGNED (type))
    {
      if (2 * TYPE_PRECISION (type) > MAX_FIXED_MODE_SIZE)
        return std::nullopt;
      type = build_nonstandard_integer_type (2 * TYPE_PRECISION (type), false);
    }
  context exact{ where.loop, exactly };
  return m_algebra.choose (of_term (value.right, exact), type, value.k);
}

maybe_polynomial
recurrence_solver::invariant (tree value)
{
  if (contains_abnormal_ssa_name_p (value))
    return std::nullopt;
  return polynomial{ { m_terms.leaf (value) } };
}

} // namespace loopcost
