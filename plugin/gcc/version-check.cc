/* GCC's plugin_default_version_check compares all configure arguments, which
   a distribution changes with each harmless rebuild.  What shapes the
   interface is the version, its date and the target.  */

#include "gcc/version-check.h"

#include "plugin-version.h"

namespace loopcost
{
namespace
{

/* The value of the last OPTION in ARGUMENTS, which is the one that counts.  */
std::string
configured_value (const std::string &arguments, const std::string &option)
{
  const size_t found = arguments.rfind (option);
  if (found == std::string::npos)
    return "";
  const size_t start = found + option.size ();
  return arguments.substr (start,
                           arguments.find_first_of (" '", start) - start);
}

/* As in configure, the target defaults to the host, and that to the build
   machine.  */
std::string
configured_target (const plugin_gcc_version &compiler)
{
  for (const char *option : { "--target=", "--host=", "--build=" })
    {
      std::string triplet
          = configured_value (compiler.configuration_arguments, option);
      if (!triplet.empty ())
        return triplet;
    }
  return "native";
}

std::string
identify (const plugin_gcc_version &compiler)
{
  return std::string ("GCC ") + compiler.basever + " " + compiler.datestamp
         + " (" + configured_target (compiler) + ")";
}

} // namespace

bool
check_compiler (const plugin_name_args &plugin,
                const plugin_gcc_version &running)
{
  const std::string expected = identify (gcc_version);
  const std::string actual = identify (running);
  if (expected == actual)
    return true;
  /* Of the diagnostic functions, this one has the same symbol in every
     version.  */
  error ("loopcost: %s was built for %s, but this compiler is %s; rebuild it "
         "with %<make GCC=%> and the name of this compiler",
         plugin.full_name, expected.c_str (), actual.c_str ());
  return false;
}

} // namespace loopcost
