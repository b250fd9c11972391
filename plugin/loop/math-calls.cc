#include "loop/math-calls.h"
#include "options.h"

namespace loopcost
{
namespace
{

built_in_function
function_of (const gimple *call)
{
  return gimple_call_builtin_p (call, BUILT_IN_NORMAL)
             ? DECL_FUNCTION_CODE (gimple_call_fndecl (call))
             : BUILT_IN_NONE;
}

} // namespace

bool
is_math_call (const gimple *stmt)
{
  if (!is_gimple_call (stmt) || gimple_call_combined_fn (stmt) == CFN_LAST
      || (!gimple_call_internal_p (stmt)
          && stdarg_p (gimple_call_fntype (stmt))))
    return false;
  for (unsigned i = 0; i < gimple_call_num_args (stmt); i++)
    if (FLOAT_TYPE_P (TREE_TYPE (gimple_call_arg (stmt, i))))
      return true;
  return false;
}

/* fma is not listed, since newlib's rounds twice.  */
math_function
classify_math_call (const gimple *call)
{
  // clang-format off
  switch (function_of (call))
    {
    CASE_FLT_FN (BUILT_IN_SQRT): CASE_FLT_FN (BUILT_IN_FABS):
    CASE_FLT_FN (BUILT_IN_FLOOR): CASE_FLT_FN (BUILT_IN_CEIL):
    CASE_FLT_FN (BUILT_IN_TRUNC): CASE_FLT_FN (BUILT_IN_ROUND):
    CASE_FLT_FN (BUILT_IN_RINT): CASE_FLT_FN (BUILT_IN_NEARBYINT):
    CASE_FLT_FN (BUILT_IN_ROUNDEVEN): CASE_FLT_FN (BUILT_IN_IROUND):
    CASE_FLT_FN (BUILT_IN_LROUND): CASE_FLT_FN (BUILT_IN_LLROUND):
    CASE_FLT_FN (BUILT_IN_LRINT): CASE_FLT_FN (BUILT_IN_LLRINT):
    CASE_FLT_FN (BUILT_IN_LFLOOR): CASE_FLT_FN (BUILT_IN_LCEIL):
    CASE_FLT_FN (BUILT_IN_FMIN): CASE_FLT_FN (BUILT_IN_FMAX):
    CASE_FLT_FN (BUILT_IN_FDIM): CASE_FLT_FN (BUILT_IN_COPYSIGN):
    CASE_FLT_FN (BUILT_IN_LDEXP): CASE_FLT_FN (BUILT_IN_SCALBN):
    CASE_FLT_FN (BUILT_IN_LOGB): CASE_FLT_FN (BUILT_IN_ILOGB):
    CASE_FLT_FN (BUILT_IN_SIGNBIT):
      return math_function::exact;

    CASE_FLT_FN (BUILT_IN_FMOD): CASE_FLT_FN (BUILT_IN_REMAINDER):
    CASE_FLT_FN (BUILT_IN_MODF): CASE_FLT_FN (BUILT_IN_FREXP):
    CASE_FLT_FN (BUILT_IN_NEXTAFTER):
      return math_function::sawtooth;

    CASE_FLT_FN (BUILT_IN_ASIN): CASE_FLT_FN (BUILT_IN_ACOS):
    CASE_FLT_FN (BUILT_IN_ATAN): CASE_FLT_FN (BUILT_IN_ATAN2):
    CASE_FLT_FN (BUILT_IN_SINH): CASE_FLT_FN (BUILT_IN_COSH):
    CASE_FLT_FN (BUILT_IN_TANH): CASE_FLT_FN (BUILT_IN_ASINH):
    CASE_FLT_FN (BUILT_IN_ACOSH): CASE_FLT_FN (BUILT_IN_ATANH):
    CASE_FLT_FN (BUILT_IN_EXP): CASE_FLT_FN (BUILT_IN_EXP2):
    CASE_FLT_FN (BUILT_IN_EXP10): CASE_FLT_FN (BUILT_IN_EXPM1):
    CASE_FLT_FN (BUILT_IN_LOG): CASE_FLT_FN (BUILT_IN_LOG2):
    CASE_FLT_FN (BUILT_IN_LOG10): CASE_FLT_FN (BUILT_IN_LOG1P):
    CASE_FLT_FN (BUILT_IN_POW): CASE_FLT_FN (BUILT_IN_CBRT):
    CASE_FLT_FN (BUILT_IN_HYPOT): CASE_FLT_FN (BUILT_IN_ERF):
      return math_function::accurate;

    CASE_FLT_FN (BUILT_IN_SIN): CASE_FLT_FN (BUILT_IN_COS):
    CASE_FLT_FN (BUILT_IN_TAN):
      return math_function::periodic;

    default:
      /* An internal function is an instruction.  */
      return gimple_call_internal_p (call) ? math_function::sawtooth
                                           : math_function::unbounded;
    }
  // clang-format on
}

bool
is_rounded_by_library (const gimple *stmt)
{
  return is_math_call (stmt)
         && classify_math_call (stmt) >= math_function::accurate;
}

bool
trusts_folded_math ()
{
  return options.table_math == switch_mode::on
         || (options.table_math == switch_mode::automatic
             && flag_unsafe_math_optimizations);
}

/* After the times that MPFR 4.2 takes, at about 30 ns for a step.  */
uint64_t
math_call_effort (const gimple *call, uint64_t order)
{
  constexpr uint64_t elementary = 120;
  constexpr uint64_t special = 4000;
  constexpr uint64_t hopeless_order = 10000;
  order = std::min (order, hopeless_order);
  // clang-format off
  switch (function_of (call))
    {
    CASE_FLT_FN (BUILT_IN_JN): CASE_FLT_FN (BUILT_IN_YN):
      return special + 4 * order * order * order;
    CASE_FLT_FN (BUILT_IN_ERFC):
      return 4 * special;
    CASE_FLT_FN (BUILT_IN_J0): CASE_FLT_FN (BUILT_IN_J1):
    CASE_FLT_FN (BUILT_IN_Y0): CASE_FLT_FN (BUILT_IN_Y1):
      return special;
    CASE_FLT_FN (BUILT_IN_ERF): CASE_FLT_FN (BUILT_IN_TGAMMA):
      return special / 4;
    default:
      return elementary;
    }
  // clang-format on
}

} // namespace loopcost
