/* Whether to compute the values that a loop leaves behind from their closed
   forms.  Free of GCC's headers.  */

#ifndef LOOPCOST_CHOOSE_EXIT_VALUE_PLAN_H
#define LOOPCOST_CHOOSE_EXIT_VALUE_PLAN_H

#include "choose/policy.h"

namespace loopcost
{

struct exit_value_facts
{
  loop_summary summary;
  switch_clause asked = switch_clause::none;
  size_t values = 0;
  size_t degree = 0;
  /* In basic operations, the trip count included; nothing if it needs a
     library call.  */
  std::optional<double> cost;
  /* Nothing else comes of the loop, so it goes.  */
  bool loop_goes = false;
  /* GCC would close these values too, and could overflow in doing so.  */
  bool gcc_would_close = false;

  /* Of the statements that go: instructions, and cycles for one entry.  */
  double size_removed = 0;
  double cycles_removed = 0;
};

decision plan_exit_values (const exit_value_facts &facts, const policy &rules);

} // namespace loopcost

#endif
