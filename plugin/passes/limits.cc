#include "passes/limits.h"
#include "gcc.h"
#include "options.h"

namespace loopcost
{
namespace
{

/* GCC's PRE takes more than linear time in a function whose loops have been
   straightened, so their number is limited.  */
constexpr unsigned most_rewrites_in_a_function = 256;

bool
within_function_limit (decision &choice)
{
  static unsigned function = 0;
  static unsigned rewrites = 0;
  if (function != DECL_UID (current_function_decl))
    {
      function = DECL_UID (current_function_decl);
      rewrites = 0;
    }
  if (choice.what == action::hardware_loop || choice.reason == "asked"
      || rewrites++ < most_rewrites_in_a_function)
    return true;
  choice.withdraw ("function-limit",
                   format ("%u loops of this function have been rewritten, "
                           "and more would slow GCC down",
                           most_rewrites_in_a_function));
  return false;
}

bool
within_max_growth (decision &choice, double weight)
{
  if (!options.max_growth)
    return true;
  if (code_budget.affords (
          { choice.cycles_saved * weight, choice.bytes_added },
          *options.max_growth))
    {
      code_budget.spend (choice.bytes_added);
      return true;
    }
  choice.withdraw ("max-growth",
                   format ("max-growth=%" PRId64 " leaves no room for %" PRId64
                           " more bytes (%" PRId64 " spent)",
                           *options.max_growth, choice.bytes_added,
                           code_budget.spent ()));
  return false;
}

bool
within_bisect (decision &choice)
{
  static int64_t admitted = 0;
  if (!options.bisect || admitted++ < *options.bisect)
    return true;
  choice.withdraw ("bisect", format ("transformation %" PRId64
                                     " is past bisect=%" PRId64,
                                     admitted, *options.bisect));
  /* Someone who is bisecting knows why.  */
  choice.unmet_request = false;
  return false;
}

} // namespace

budget code_budget;
budget table_budget;

bool
admit (decision &choice, double weight)
{
  return choice.made
         && (choice.is_needed
             || (within_function_limit (choice)
                 && within_max_growth (choice, weight)))
         && within_bisect (choice);
}

} // namespace loopcost
