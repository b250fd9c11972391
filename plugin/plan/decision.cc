#include "plan/decision.h"

#include <cstdarg>
#include <cstdio>

namespace loopcost
{

void
decision::withdraw (const char *limit, const std::string &why)
{
  made = false;
  unmet_request = reason == "asked";
  reason = limit;
  text = why + "; it would have been: " + text;
  overruled_by.clear ();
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
