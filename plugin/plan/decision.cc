#include "plan/decision.h"

#include <cstdarg>
#include <cstdio>

namespace loopcost
{

namespace
{

const char *
clause_asking_for (action what)
{
  switch (what)
    {
    case action::full_unroll:
      return "unroll(full)";
    case action::partial_unroll:
    case action::runtime_unroll:
      return "unroll(4)";
    case action::table:
      return "table(force)";
    case action::vectorize:
      return "vectorize(force)";
    case action::hardware_loop:
      return "hwloop(force)";
    default:
      return "";
    }
}

} // namespace

void
decision::withdraw (const veto &why)
{
  made = false;
  is_withdrawn = true;
  unmet_request = is_asked;
  reason = why.reason;
  text = why.text + "; it would have been: " + text;
  overruled_by = why.waivable && !is_asked ? clause_asking_for (what) : "";
}

std::string
format (const char *pattern, ...)
{
  va_list arguments;
  va_start (arguments, pattern);
  std::string text (vsnprintf (nullptr, 0, pattern, arguments), '\0');
  va_end (arguments);
  va_start (arguments, pattern);
  vsnprintf (text.data (), text.size () + 1, pattern, arguments);
  va_end (arguments);
  return text;
}

} // namespace loopcost
