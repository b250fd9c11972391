/* The values of the options in options.def.  Free of GCC's headers.  */

#ifndef LOOPCOST_OPTIONS_H
#define LOOPCOST_OPTIONS_H

#include "machine/core.h"

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

namespace loopcost
{

enum class switch_mode
{
  automatic,
  on,
  off
};

enum class effort_level
{
  size,
  balanced,
  speed
};

namespace option_type
{
using effort = effort_level;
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

  /* Take ARGUMENT, which is KEY or KEY=VALUE.  Returns what is wrong with it,
     having changed nothing, or an empty string.  */
  std::string set (std::string_view argument);

  /* Whether any of the five main passes is on, be it only for a dry run.
     Without one, loopcost does nothing at all.  */
  bool any_pass () const;

  /* max-stack-growth, or else the cap that TARGET has, if any.  */
  std::optional<int64_t> stack_growth_on (const core &target) const;
};

/* Every option with its default.  TARGET, if there is one, supplies the
   defaults that are left to the target.  */
std::string option_help (const core *target);

/* Set once, when the plugin is loaded.  */
extern option_values options;

} // namespace loopcost

#endif
