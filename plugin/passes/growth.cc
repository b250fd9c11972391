#include "passes/growth.h"
#include "options.h"

#include <cinttypes>

namespace loopcost
{

budget code_budget;
budget table_budget;

bool
growth_allowed (decision &choice, double entries)
{
  if (!choice.made || !options.max_growth)
    return choice.made;
  if (code_budget.affords (
          { choice.cycles_saved * entries, choice.bytes_added },
          *options.max_growth))
    {
      code_budget.spend (choice.bytes_added);
      return true;
    }
  choice.made = false;
  choice.reason = "max-growth";
  choice.text = format ("max-growth=%" PRId64 " leaves no room for %" PRId64
                        " more bytes (%" PRId64 " spent); it would have "
                        "been: %s",
                        *options.max_growth, choice.bytes_added,
                        code_budget.spent (), choice.text.c_str ());
  choice.overruled_by.clear ();
  return false;
}

} // namespace loopcost
