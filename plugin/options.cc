#include "options.h"

namespace loopcost
{
namespace
{

void
assign (bool &member, const std::string &text)
{
  member = text == "on";
}

void
assign (switch_mode &member, const std::string &text)
{
  member = text == "on"    ? switch_mode::on
           : text == "off" ? switch_mode::off
                           : switch_mode::automatic;
}

void
assign (int64_t &member, const std::string &text)
{
  member = std::stoll (text);
}

void
assign (std::optional<int64_t> &member, const std::string &text)
{
  if (!text.empty ())
    member = std::stoll (text);
}

void
assign (std::string &member, const std::string &text)
{
  member = text;
}

} // namespace

option_values::option_values ()
{
#define OPTION(KEY, MEMBER, TYPE, DEFAULT, MINIMUM, MAXIMUM, HELP)            \
  assign (MEMBER, DEFAULT);
#include "options.def"
#undef OPTION
}

option_values options;

} // namespace loopcost
