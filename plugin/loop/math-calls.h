/* Calls of the C library's mathematical functions.  GCC folds them correctly
   rounded, and the library need not: glibc's cbrt (27) is not 3.  */

#ifndef LOOPCOST_LOOP_MATH_CALLS_H
#define LOOPCOST_LOOP_MATH_CALLS_H

#include "gcc.h"

namespace loopcost
{

/* What can be said of a function's results in any C library.  */
enum class math_function
{
  /* Exact or correctly rounded, and monotonic on each side of zero.  */
  exact,
  /* Exact, but with jumps that go both ways, as in fmod.  */
  sawtooth,
  /* Within library_error_ulps, and monotonic on each side of zero.  */
  accurate,
  /* As accurate, but sin, cos or tan.  */
  periodic,
  /* Its error has no useful bound, as near the zeros of j0.  */
  unbounded
};

/* The error allowed for, in units of the last place.  */
constexpr int library_error_ulps = 16;

/* Whether STMT calls a built-in function with a floating-point argument.  */
bool is_math_call (const gimple *stmt);

math_function classify_math_call (const gimple *call);

/* Whether STMT is a math call whose last bits are the library's choice.  */
bool is_rounded_by_library (const gimple *stmt);

/* Whether table-math or the flags let GCC's results stand for those.  */
bool trusts_folded_math ();

/* Whether folding STMT could change a result that the user relies on.  */
inline bool
must_not_fold (const gimple *stmt)
{
  return is_rounded_by_library (stmt) && !trusts_folded_math ();
}

/* The evaluator's steps that folding CALL takes at worst.  ORDER is its first
   argument, if that is a known integer.  */
uint64_t math_call_effort (const gimple *call, uint64_t order);

} // namespace loopcost

#endif
