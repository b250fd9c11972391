#include "loop/recurrence/binomial.h"

#include <gmp.h>

namespace loopcost
{
namespace
{

class big_integer
{
public:
  explicit big_integer (long value = 0) { mpz_init_set_si (m_value, value); }
  ~big_integer () { mpz_clear (m_value); }
  big_integer (const big_integer &) = delete;
  big_integer &operator= (const big_integer &) = delete;

  mpz_ptr
  get ()
  {
    return m_value;
  }

private:
  mpz_t m_value;
};

/* C(N, K), also for a negative N.  */
int64_t
choose (int64_t n, unsigned k)
{
  big_integer result (n);
  mpz_bin_ui (result.get (), result.get (), k);
  return int64_t (mpz_get_d (result.get ()));
}

/* The coefficients of a polynomial are the forward differences of its VALUES
   at 0, 1, 2 and so on.  */
std::vector<int64_t>
differences (std::vector<int64_t> values)
{
  for (size_t k = 1; k < values.size (); k++)
    for (size_t n = values.size () - 1; n >= k; n--)
      values[n] -= values[n - 1];
  return values;
}

} // namespace

std::vector<int64_t>
binomial_product (unsigned a, unsigned b)
{
  std::vector<int64_t> values (a + b + 1);
  for (unsigned n = 0; n <= a + b; n++)
    values[n] = choose (n, a) * choose (n, b);
  return differences (std::move (values));
}

std::vector<int64_t>
binomial_of_multiple (int64_t slope, unsigned k)
{
  std::vector<int64_t> values (k + 1);
  for (unsigned n = 0; n <= k; n++)
    values[n] = choose (slope * n, k);
  return differences (std::move (values));
}

std::array<uint64_t, 2>
inverse_of_odd_factorial (unsigned k)
{
  std::array<uint64_t, 2> halves{};
  big_integer odd, modulus;
  mpz_fac_ui (odd.get (), k);
  mpz_fdiv_q_2exp (odd.get (), odd.get (), mpz_scan1 (odd.get (), 0));
  mpz_setbit (modulus.get (), 8 * sizeof halves);
  mpz_invert (odd.get (), odd.get (), modulus.get ());
  mpz_export (halves.data (), nullptr, -1, sizeof (uint64_t), 0, 0,
              odd.get ());
  return halves;
}

} // namespace loopcost
