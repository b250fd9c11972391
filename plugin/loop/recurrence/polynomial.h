/* Polynomials in a loop's iteration number, with terms for coefficients.  */

#ifndef LOOPCOST_LOOP_RECURRENCE_POLYNOMIAL_H
#define LOOPCOST_LOOP_RECURRENCE_POLYNOMIAL_H

#include "loop/recurrence/term.h"

namespace loopcost
{

/* The value in iteration n is  SELF * x + sum (COEFFICIENTS[k] * C(n, k)),
   where x is the header PHI whose step is being sought.  */
struct polynomial
{
  std::vector<const term *> coefficients;
  term_constant self = 0;

  size_t
  degree () const
  {
    return coefficients.size () - 1;
  }
};

/* An operand or a result is missing if it is not a polynomial.  */
using maybe_polynomial = std::optional<polynomial>;

class polynomial_algebra
{
public:
  explicit polynomial_algebra (term_pool &terms) : m_terms (terms) {}

  maybe_polynomial constant (const term_constant &number) const;
  maybe_polynomial add (const maybe_polynomial &a,
                        const maybe_polynomial &b) const;
  maybe_polynomial subtract (const maybe_polynomial &a,
                             const maybe_polynomial &b) const;
  maybe_polynomial multiply (const maybe_polynomial &a,
                             const maybe_polynomial &b) const;
  /* C(COUNT, K) for a COUNT with a small constant slope, whose first value
     fits TYPE.  */
  maybe_polynomial choose (const maybe_polynomial &count, tree type,
                           unsigned k) const;

private:
  void add_to (polynomial &sum, const term *factor,
               const std::vector<int64_t> &basis) const;

  term_pool &m_terms;
};

} // namespace loopcost

#endif
