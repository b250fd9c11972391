/* The values of the options in options.def.  Free of GCC's headers.  */

#ifndef LOOPCOST_OPTIONS_H
#define LOOPCOST_OPTIONS_H

#include <cstdint>
#include <optional>
#include <string>

namespace loopcost
{

enum class switch_mode
{
  automatic,
  on,
  off
};

namespace option_type
{
using flag = bool;
using mode = switch_mode;
using number = int64_t;
using optional_number = std::optional<int64_t>;
using text = std::string;
} // namespace option_type

struct option_values
{
#define OPTION(KEY, MEMBER, TYPE, DEFAULT, MINIMUM, MAXIMUM, HELP)            \
  option_type::TYPE MEMBER{};
#include "options.def"
#undef OPTION

  /* Every option at its default.  */
  option_values ();
};

/* Set once, when the plugin is loaded.  */
extern option_values options;

} // namespace loopcost

#endif
