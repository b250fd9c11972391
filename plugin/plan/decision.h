/* One decision about one loop, as it is reported.  Free of GCC's headers.  */

#ifndef LOOPCOST_PLAN_DECISION_H
#define LOOPCOST_PLAN_DECISION_H

#include <cstdint>
#include <string>

namespace loopcost
{

enum class action
{
  full_unroll,
  partial_unroll,
  runtime_unroll,
  table,
  exit_value,
  vectorize,
  keep_scalar,
  hardware_loop
};

struct decision
{
  /* What was done, or was considered and declined.  */
  action what = action::full_unroll;
  bool made = false;
  /* A stable lower-case name for the cause, such as "too-large".  */
  std::string reason;
  /* The remark without its "loopcost: ", with the numbers behind it.  */
  std::string text;
  /* Estimates for one entry into the loop.  A refusal holds what the
     transformation would have given, or zeros if it is not possible.  */
  double cycles_saved = 0;
  int64_t bytes_added = 0;
  /* The clause that would overrule the decision, such as "unroll(disable)";
     empty if none can.  */
  std::string overruled_by;
  /* The user asked for what was declined, and gets a warning.  */
  bool unmet_request = false;
  /* Without it GCC may produce wrong code, so no limit on growth applies.  */
  bool is_needed = false;

  /* Turn a decision that was made into a refusal, because of a LIMIT that no
     clause overrules.  WHY goes in front of its text.  */
  void withdraw (const char *limit, const std::string &why);
};

/* printf into a string, for the text of a decision.  */
std::string format (const char *pattern, ...)
    __attribute__ ((format (printf, 1, 2)));

} // namespace loopcost

#endif
