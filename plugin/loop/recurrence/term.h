/* Expressions over the integers, without a width: they can be computed modulo
   2^width in any unsigned type.  */

#ifndef LOOPCOST_LOOP_RECURRENCE_TERM_H
#define LOOPCOST_LOOP_RECURRENCE_TERM_H

#include "gcc.h"

namespace loopcost
{

/* Constants are kept modulo the widest type that is closed.  */
constexpr unsigned term_precision = 128;
using term_constant = FIXED_WIDE_INT (term_precision);

struct term
{
  enum class form
  {
    constant,
    /* The value of the GENERIC expression NODE in its own type.  */
    leaf,
    sum,
    product,
    /* C(LEFT, K), where the value of LEFT fits the type NODE.  */
    binomial
  };

  form kind = form::constant;
  term_constant number = 0;
  tree node = NULL_TREE;
  const term *left = nullptr;
  /* For a binomial, LEFT again in a form that never wraps, if there is one. */
  const term *right = nullptr;
  unsigned k = 0;

  bool
  is (int value) const
  {
    return kind == form::constant && number == value;
  }
};

/* Makes terms, folding what is constant, and owns them.  */
class term_pool
{
public:
  const term *constant (const term_constant &number);
  const term *leaf (tree value);
  const term *sum (const term *a, const term *b);
  const term *product (const term *a, const term *b);
  const term *binomial (const term *count, const term *exact_count, tree type,
                        unsigned k);

private:
  const term *pair (term::form kind, const term *a, const term *b);

  std::deque<term> m_terms;
};

} // namespace loopcost

#endif
