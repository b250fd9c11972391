#include "command-line.h"
#include "machine/target.h"
#include "options.h"

namespace loopcost
{
namespace
{

/* The KEY[=VALUE] of OPTION, if it is an argument of PLUGIN.  PLUGIN.argv
   would not do: GCC cuts short a value that has a '=' in it.  */
std::optional<std::string_view>
argument_in (const cl_decoded_option &option, const plugin_name_args &plugin)
{
  const std::string prefix = std::string (plugin.base_name) + "-";
  if (option.opt_index != OPT_fplugin_arg_
      || !startswith (option.arg, prefix.c_str ()))
    return std::nullopt;
  return option.arg + prefix.size ();
}

bool
loads (const cl_decoded_option &option, const plugin_name_args &plugin)
{
  if (option.opt_index != OPT_fplugin_)
    return false;
  const std::string_view file = lbasename (option.arg);
  return file.substr (0, file.find ('.')) == plugin.base_name;
}

/* Debug information quotes the command line.  A plugin that changes no code
   stays out of it, so that the object is stock GCC's even with -g.  */
void
drop_from_recorded_switches (const plugin_name_args &plugin)
{
  for (unsigned i = 0; i < save_decoded_options_count; i++)
    {
      cl_decoded_option &option = save_decoded_options[i];
      if (loads (option, plugin) || argument_in (option, plugin))
        option.opt_index = OPT_SPECIAL_ignore;
    }
}

void
print_help (FILE *stream, const core *target)
{
  if (std::exchange (options.help, false) && !flag_ltrans)
    fprintf (stream, "loopcost %s\n%s", LOOPCOST_VERSION,
             option_help (target).c_str ());
}

void
help_with_target (void *, void *)
{
  const core target = target_core ();
  print_help (asm_out_file == stdout ? stderr : stdout, &target);
}

/* With -E the target is never set up, and the output goes to stdout.  */
void
help_without_target (void *, void *)
{
  print_help (stderr, nullptr);
}

} // namespace

bool
read_options (const plugin_name_args &plugin)
{
  bool valid = true;
  for (unsigned i = 0; i < save_decoded_options_count; i++)
    if (const auto argument = argument_in (save_decoded_options[i], plugin))
      if (const std::string fault = options.set (*argument); !fault.empty ())
        {
          error_at (UNKNOWN_LOCATION, "loopcost: %s", fault.c_str ());
          valid = false;
        }

  if (options.dry_run || !options.any_pass ())
    drop_from_recorded_switches (plugin);
  if (options.help)
    {
      register_callback (plugin.base_name, PLUGIN_START_UNIT, help_with_target,
                         nullptr);
      register_callback (plugin.base_name, PLUGIN_FINISH, help_without_target,
                         nullptr);
    }
  return valid;
}

} // namespace loopcost
