#include "machine/target.h"

namespace loopcost
{
namespace
{

/* The value of the last such OPTION on the command line, or null.  Each back
   end keeps it in a variable of another name.  */
const char *
value_of (const char *option)
{
  for (unsigned i = save_decoded_options_count; i-- > 0;)
    if (const char *text = save_decoded_options[i].orig_option_with_args_text;
        text && startswith (text, option))
      return text + strlen (option);
  return nullptr;
}

const char *
named_processor ()
{
  const char *name = value_of ("-mtune=");
  if (!name)
    name = value_of ("-mcpu=");
  return name && find_pipeline (name) ? name : nullptr;
}

} // namespace

core
chosen_core (const char *usual)
{
  static const char *const named = named_processor ();
  return core (named ? named : usual);
}

} // namespace loopcost
