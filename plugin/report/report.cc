#include "report/report.h"

namespace loopcost
{

void
report (location_t where, const decision &choice)
{
  if (dump_enabled_p ())
    dump_printf_loc (choice.made ? MSG_OPTIMIZED_LOCATIONS
                                 : MSG_MISSED_OPTIMIZATION,
                     dump_user_location_t::from_location_t (where),
                     "loopcost: %s\n", choice.text.c_str ());
  if (choice.unmet_request)
    warning_at (where, 0, "loopcost: %s", choice.text.c_str ());
}

} // namespace loopcost
