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

/* A cause for which a transformation that was chosen is not made.  */
struct veto
{
  std::string reason;
  std::string text;
  /* A directive on the loop would have it made all the same.  */
  bool waivable = false;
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
  /* A directive on the loop asks for it.  */
  bool is_asked = false;
  /* It was chosen, and then met a veto.  */
  bool is_withdrawn = false;
  /* The user asked for what was declined, and gets a warning.  */
  bool unmet_request = false;
  /* Without it GCC may produce wrong code, so no limit on growth applies.  */
  bool is_needed = false;

  /* Turn a decision that was made into a refusal.  */
  void withdraw (const veto &why);
};

/* printf into a string, for the text of a decision.  */
std::string format (const char *pattern, ...)
    __attribute__ ((format (printf, 1, 2)));

} // namespace loopcost

#endif
