#include "loop/recurrence/polynomial.h"
#include "loop/recurrence/binomial.h"

namespace loopcost
{
namespace
{

polynomial
trimmed (polynomial value)
{
  while (value.degree () > 0 && value.coefficients.back ()->is (0))
    value.coefficients.pop_back ();
  return value;
}

bool
is_constant (const polynomial &value)
{
  return value.self == 0 && value.degree () == 0
         && value.coefficients[0]->kind == term::form::constant;
}

} // namespace

maybe_polynomial
polynomial_algebra::constant (const term_constant &number) const
{
  return polynomial{ { m_terms.constant (number) } };
}

maybe_polynomial
polynomial_algebra::add (const maybe_polynomial &a,
                         const maybe_polynomial &b) const
{
  if (!a || !b)
    return std::nullopt;
  if (a->degree () < b->degree ())
    return add (b, a);
  polynomial sum = *a;
  sum.self += b->self;
  for (size_t k = 0; k <= b->degree (); k++)
    sum.coefficients[k]
        = m_terms.sum (sum.coefficients[k], b->coefficients[k]);
  return trimmed (sum);
}

maybe_polynomial
polynomial_algebra::subtract (const maybe_polynomial &a,
                              const maybe_polynomial &b) const
{
  return add (a, multiply (b, constant (-1)));
}

maybe_polynomial
polynomial_algebra::multiply (const maybe_polynomial &a,
                              const maybe_polynomial &b) const
{
  if (!a || !b || a->degree () + b->degree () > largest_degree)
    return std::nullopt;
  if (b->self != 0)
    return a->self == 0 ? multiply (b, a) : std::nullopt;
  if (a->self != 0 && !is_constant (*b))
    return std::nullopt;

  polynomial product{ { m_terms.constant (0) },
                      a->self * b->coefficients[0]->number };
  for (unsigned i = 0; i <= a->degree (); i++)
    for (unsigned j = 0; j <= b->degree (); j++)
      add_to (product,
              m_terms.product (a->coefficients[i], b->coefficients[j]),
              binomial_product (i, j));
  return trimmed (product);
}

/* Vandermonde's identity: C(a + s*n, k) = sum (C(a, k - j) * C(s*n, j)).  */
maybe_polynomial
polynomial_algebra::choose (const maybe_polynomial &count, tree type,
                            unsigned k) const
{
  if (!count || count->self != 0 || count->degree () > 1)
    return std::nullopt;
  const term *first = count->coefficients[0];
  const term *slope
      = count->degree () ? count->coefficients[1] : m_terms.constant (0);
  if (slope->kind != term::form::constant
      || wi::gtu_p (wi::abs (slope->number), largest_slope))
    return std::nullopt;

  polynomial result{ { m_terms.constant (0) } };
  for (unsigned j = 0; j <= k; j++)
    add_to (result, m_terms.binomial (first, first, type, k - j),
            binomial_of_multiple (slope->number.to_shwi (), j));
  return trimmed (result);
}

/* SUM += FACTOR * the polynomial with the coefficients BASIS.  */
void
polynomial_algebra::add_to (polynomial &sum, const term *factor,
                            const std::vector<int64_t> &basis) const
{
  std::vector<const term *> &coefficients = sum.coefficients;
  coefficients.resize (std::max (coefficients.size (), basis.size ()),
                       m_terms.constant (0));
  for (size_t k = 0; k < basis.size (); k++)
    coefficients[k]
        = m_terms.sum (coefficients[k],
                       m_terms.product (factor, m_terms.constant (basis[k])));
}

} // namespace loopcost
