#include "choose/decision.h"

#include <algorithm>
#include <cmath>

namespace loopcost
{

namespace
{

std::string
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
    case action::exit_value:
    case action::speed:
#define RESHAPING(NAME, HELP) case action::NAME:
#include "choose/reshapings.def"
#undef RESHAPING
      return name_of (what) + std::string ("(force)");
    default:
      return "";
    }
}

} // namespace

const char *
name_of (action what)
{
  switch (what)
    {
    case action::full_unroll:
      return "full-unroll";
    case action::partial_unroll:
      return "partial-unroll";
    case action::runtime_unroll:
      return "runtime-unroll";
    case action::table:
      return "table";
    case action::exit_value:
      return "exit-value";
    case action::keep_scalar:
      return "keep-scalar";
    case action::vectorize:
      return "vectorize";
    case action::pair_loads:
      return "pair-loads";
    case action::reload:
      return "reload";
    case action::speed:
      return "speed";
#define RESHAPING(NAME, HELP)                                                 \
  case action::NAME:                                                          \
    return #NAME;
#include "choose/reshapings.def"
#undef RESHAPING
    case action::hardware_loop:
      break;
    }
  return "hardware-loop";
}

std::string
name_of (cause reason)
{
  constexpr const char *names[] = {
#define CAUSE(NAME) #NAME,
#include "choose/causes.def"
#undef CAUSE
  };
  std::string name = names[int (reason)];
  std::replace (name.begin (), name.end (), '_', '-');
  return name;
}

std::string
describe_gain (const gain &gives)
{
  const long long bytes = std::llround (gives.bytes);
  const std::string cycles = format ("%.0f", std::max (gives.cycles, 0.0));
  return "saves " + cycles + (cycles == "1" ? " cycle" : " cycles")
         + (bytes < 0 ? " and " : " for ")
         + counted (std::abs (bytes), "byte", "bytes");
}

std::string
decision::remark () const
{
  const bool has_gain
      = made && reason != cause::with_outer_loop
        && reason != cause::counted_by_gcc
        && (change.what != action::speed || change.gives.cycles != 0
            || change.gives.bytes != 0);
  return has_gain ? text + ": " + describe_gain (change.gives) + afterword
                  : text;
}

void
decision::decline (const char *prefix, const refusal &why)
{
  made = false;
  reason = why.reason;
  text = prefix + why.text;
}

void
decision::withdraw (const refusal &why)
{
  decline ("",
           { why.reason, why.text + "; it would have been: " + remark () });
  is_withdrawn = true;
  unmet_request = is_asked;
  overruled_by
      = why.waivable && !is_asked ? clause_asking_for (change.what) : "";
}

} // namespace loopcost
