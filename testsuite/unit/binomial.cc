#include "loop/recurrence/binomial.h"
#include "unit.h"

using namespace loopcost;

namespace
{

__int128
choose (int64_t n, unsigned k)
{
  __int128 result = 1;
  for (unsigned i = 0; i < k; i++)
    result = result * (n - i) / (i + 1);
  return result;
}

__int128
evaluate (const std::vector<int64_t> &coefficients, int64_t n)
{
  __int128 sum = 0;
  for (unsigned k = 0; k < coefficients.size (); k++)
    sum += coefficients[k] * choose (n, k);
  return sum;
}

} // namespace

TEST (the_square_of_n)
{
  CHECK (binomial_product (1, 1) == std::vector<int64_t>{ 0, 1, 2 });
}

TEST (products_hold_beyond_their_sample_points)
{
  for (unsigned a = 0; a <= largest_degree; a++)
    for (unsigned b = 0; a + b <= largest_degree; b++)
      for (const int64_t n : { 9, 57, 1000 })
        CHECK (evaluate (binomial_product (a, b), n)
               == choose (n, a) * choose (n, b));
}

TEST (multiples_hold_for_every_slope)
{
  for (int64_t slope = -largest_slope; slope <= largest_slope; slope++)
    for (unsigned k = 0; k <= largest_degree; k++)
      CHECK (evaluate (binomial_of_multiple (slope, k), 100)
             == choose (slope * 100, k));
}

TEST (inverses_undo_the_odd_part)
{
  unsigned __int128 odd = 1;
  for (unsigned k = 1; k <= largest_degree; k++)
    {
      odd *= k >> __builtin_ctz (k);
      const auto [low, high] = inverse_of_odd_factorial (k);
      CHECK (odd * (static_cast<unsigned __int128> (high) << 64 | low) == 1);
    }
}
