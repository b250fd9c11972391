/* Closed forms of polynomial recurrences.

   GCC's scalar evolutions follow sums of induction variables, but not their
   products, nor a sum that is carried through an inner loop.  This solver
   follows additions and multiplications itself, and asks GCC only about the
   affine values that it cannot see through.

   A result is right modulo 2^width, for a width that the caller names.  An
   operation in a narrower type is followed only if it cannot have wrapped.  */

#ifndef LOOPCOST_LOOP_RECURRENCE_RECURRENCES_H
#define LOOPCOST_LOOP_RECURRENCE_RECURRENCES_H

#include "loop/recurrence/polynomial.h"

namespace loopcost
{

class recurrence_solver
{
public:
  /* The closed_count of LOOP.  */
  tree count_of (class loop *loop);

  /* OPERAND as a polynomial in the iteration number of LOOP.  */
  maybe_polynomial evolution (tree operand, class loop *loop, unsigned width);

  /* EVOLUTION in the last iteration of LOOP, which has a count.  */
  const term *final_value (const polynomial &evolution, class loop *loop);

private:
  struct context
  {
    class loop *loop;
    unsigned width;
    /* The header PHI whose step is being sought, and what depends on it.  */
    tree self = NULL_TREE;
    std::unordered_map<const void *, polynomial> with_self = {};
  };

  struct loop_count
  {
    tree count = NULL_TREE;
    std::optional<const term *> exact;
  };

  template <typename solver>
  maybe_polynomial remember (const void *what, context &where, solver solve);
  maybe_polynomial of_operand (tree operand, context &where);
  maybe_polynomial of_name (tree name, context &where);
  maybe_polynomial of_header_phi (gphi *phi, const context &outer);
  maybe_polynomial of_operation (tree_code code, tree type, tree first,
                                 tree second, context &where);
  maybe_polynomial of_induction_variable (tree name, const context &where);
  maybe_polynomial of_term (const term *value, context &where);
  maybe_polynomial of_binomial (const term &value, context &where);
  maybe_polynomial invariant (tree value);
  const term *exact_count (class loop *loop);

  term_pool m_terms;
  polynomial_algebra m_algebra{ m_terms };
  std::unordered_map<const class loop *, loop_count> m_counts;
  std::map<std::tuple<const void *, const class loop *, unsigned>,
           maybe_polynomial>
      m_solved;
  unsigned m_depth = 0;
};

} // namespace loopcost

#endif
