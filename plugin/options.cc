#include "options.h"
#include "spelling.h"

#include <cinttypes>
#include <vector>

namespace loopcost
{
namespace
{

/* What follows the '=', if there is one.  */
using option_text = std::optional<std::string_view>;

struct number_range
{
  int64_t minimum, maximum;
};

/* Each assign stores TEXT in MEMBER and returns nothing, or returns what TEXT
   should have been.  */

std::string
assign (bool &member, option_text text, number_range)
{
  if (text && text != "on" && text != "off")
    return "'on' or 'off'";
  member = text != "off";
  return "";
}

std::string
assign (switch_mode &member, option_text text, number_range)
{
  if (!text || text == "on")
    member = switch_mode::on;
  else if (text == "off")
    member = switch_mode::off;
  else if (text == "auto")
    member = switch_mode::automatic;
  else
    return "'auto', 'on' or 'off'";
  return "";
}

std::string
assign (effort_level &member, option_text text, number_range)
{
  if (text == "size")
    member = effort_level::size;
  else if (text == "balanced")
    member = effort_level::balanced;
  else if (text == "speed")
    member = effort_level::speed;
  else
    return "'size', 'balanced' or 'speed'";
  return "";
}

/* For a number, optional or not.  */
template <typename number>
std::string
assign (number &member, option_text text, number_range range)
{
  const std::optional<int64_t> value
      = parse_number (text.value_or (""), range.minimum, range.maximum);
  if (!value)
    return format ("a whole number from %" PRId64 " to %" PRId64,
                   range.minimum, range.maximum);
  member = *value;
  return "";
}

std::string
assign (std::string &member, option_text text, number_range)
{
  if (!text || text->empty ())
    return "a name";
  member = *text;
  return "";
}

/* GCC writes a section's name into the assembly without quoting it.  */
bool
is_section_name (std::string_view name)
{
  const std::string_view allowed = "abcdefghijklmnopqrstuvwxyz0123456789._-$";
  return lower_case (name).find_first_not_of (allowed) == name.npos;
}

enum class option_name
{
#define OPTION(KEY, MEMBER, TYPE, DEFAULT, MINIMUM, MAXIMUM, HELP) MEMBER,
#include "options.def"
#undef OPTION
};

/* One for each type in option_type.  */
enum class value_kind
{
  effort,
  flag,
  mode,
  number,
  optional_number,
  text
};

struct option_row
{
  option_name name;
  std::string_view key;
  value_kind type;
  std::string_view default_text;
  const char *help;
  std::string (*assign) (option_values &, option_text);
};

constexpr option_row option_table[] = {
#define OPTION(KEY, MEMBER, TYPE, DEFAULT, MINIMUM, MAXIMUM, HELP)            \
  { option_name::MEMBER,                                                      \
    KEY,                                                                      \
    value_kind::TYPE,                                                         \
    DEFAULT,                                                                  \
    HELP,                                                                     \
    [] (option_values &values, option_text text) {                            \
      return assign (values.MEMBER, text, { MINIMUM, MAXIMUM });              \
    } },
#include "options.def"
#undef OPTION
};

std::string
unknown_key (std::string_view key)
{
  std::vector<std::string_view> keys;
  for (const option_row &row : option_table)
    keys.push_back (row.key);
  std::string hint = suggestion (key, keys);
  for (const option_row &row : option_table)
    if (row.type == value_kind::flag && key == "no-" + std::string (row.key))
      hint = "; did you mean " + in_quotes (std::string (row.key) + "=off")
             + "?";
  if (hint.empty ())
    hint = "; -fplugin-arg-loopcost-help lists the options";
  return "unknown option " + in_quotes (key) + hint;
}

std::string
set_option (option_values &values, const option_row &row, option_text text)
{
  const bool unsafe = row.name == option_name::table_section && text
                      && !is_section_name (*text);
  const std::string expected
      = unsafe ? "a section name of letters, digits, '.', '_', '-' and '$'"
               : row.assign (values, text);
  if (expected.empty ())
    return "";
  if (!text || text->empty ())
    return "option " + in_quotes (row.key) + " needs a value: " + expected;
  return "bad value " + in_quotes (*text) + " for option "
         + in_quotes (row.key) + ": expected " + expected;
}

std::string
value_syntax (const option_row &row)
{
  if (row.type == value_kind::flag)
    return "[=on|off]";
  if (row.type == value_kind::mode)
    return "=auto|on|off";
  if (row.type == value_kind::effort)
    return "=size|balanced|speed";
  if (row.type == value_kind::text)
    return row.name == option_name::table_section ? "=NAME" : "=PATH";
  return "=N";
}

/* What happens when the option of ROW is not given.  */
std::string
describe_default (const option_row &row, const core *target)
{
  const auto from_target = [target] (auto core::*field) -> std::string {
    if (!target)
      return "the target's";
    return std::to_string (target->*field) + " on this target";
  };
  if (!row.default_text.empty ())
    return std::string (row.default_text);
  switch (row.name)
    {
    case option_name::unroll_count:
      return "chosen for each loop";
    case option_name::unroll_max_count:
      return from_target (&core::unroll_max_count);
    case option_name::unroll_threshold:
      return from_target (&core::unroll_threshold);
    case option_name::unroll_partial_threshold:
      return "the same as unroll-threshold";
    case option_name::expansion_budget:
      return from_target (&core::expansion_budget);
    case option_name::table_max_bytes:
      return from_target (&core::table_max_bytes);
    case option_name::table_total_bytes:
      return from_target (&core::table_total_bytes);
    case option_name::max_stack_growth:
      if (!target)
        return "the target's";
      return target->max_stack_growth
                 ? std::to_string (*target->max_stack_growth)
                       + " on this target"
                 : "no limit";
    case option_name::hwloop_counter_bits:
      return "32 on Arm, a pointer's width on PowerPC";
    case option_name::hwloop_decrement:
      return "1";
    default:
      return row.type == value_kind::text ? "none" : "no limit";
    }
}

} // namespace

option_values::option_values ()
{
  for (const option_row &row : option_table)
    if (!row.default_text.empty ())
      row.assign (*this, row.default_text);
}

std::string
option_values::set (std::string_view argument)
{
  const size_t equals = argument.find ('=');
  const std::string_view key = argument.substr (0, equals);
  option_text text;
  if (equals != argument.npos)
    text = argument.substr (equals + 1);
  for (const option_row &row : option_table)
    if (row.key == key)
      return set_option (*this, row, text);
  return unknown_key (key);
}

bool
option_values::any_pass () const
{
  return unroll || table || exit_value || vectorize || hwloop;
}

std::optional<int64_t>
option_values::stack_growth_on (const core &target) const
{
  return max_stack_growth ? max_stack_growth : target.max_stack_growth;
}

std::string
option_help (const core *target)
{
  std::string help = "Each option is spelled -fplugin-arg-loopcost-KEY[=VALUE]"
                     " and follows -fplugin.\n\n";
  for (const option_row &row : option_table)
    {
      const std::string usage = std::string (row.key) + value_syntax (row);
      help += format ("  %-30s default: %s\n      %s\n", usage.c_str (),
                      describe_default (row, target).c_str (), row.help);
    }
  return help;
}

option_values options;

} // namespace loopcost
