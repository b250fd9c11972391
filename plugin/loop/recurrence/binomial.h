/* Exact arithmetic on polynomials in the binomial basis, in which

     {c0, +, c1, +, ..., +, cd}  at iteration n  is  sum (ck * C(n, k)).

   Free of GCC's headers.  */

#ifndef LOOPCOST_LOOP_RECURRENCE_BINOMIAL_H
#define LOOPCOST_LOOP_RECURRENCE_BINOMIAL_H

#include <array>
#include <cstdint>
#include <vector>

namespace loopcost
{

/* These limits keep every coefficient below within 64 bits.  */
constexpr unsigned largest_degree = 8;
constexpr int64_t largest_slope = 16;

/* The coefficients of C(n, A) * C(n, B); A + B is at most largest_degree.  */
std::vector<int64_t> binomial_product (unsigned a, unsigned b);

/* The coefficients of C(SLOPE * n, K).  */
std::vector<int64_t> binomial_of_multiple (int64_t slope, unsigned k);

/* The inverse of the odd part of K! modulo 2^128, low half first.  Multiplying
   by it is the exact division, in any narrower width too.  */
std::array<uint64_t, 2> inverse_of_odd_factorial (unsigned k);

} // namespace loopcost

#endif
