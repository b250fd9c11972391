#include "directives/preprocessor.h"
#include "choose/decision.h"
#include "directives/front-end.h"
#include "options.h"
#include "spelling.h"

namespace loopcost
{
namespace
{

/* From the first token of a line to the "do" that began the line before.  */
std::unordered_map<location_t, location_t> do_before;

decltype (cpp_callbacks::line_change) front_end_line_change;

void
watch_line (cpp_reader *reader, const cpp_token *first, int in_arguments)
{
  static location_t last_do = UNKNOWN_LOCATION;
  const location_t here = get_pure_location (first->src_loc);
  if (last_do != UNKNOWN_LOCATION)
    do_before[here] = last_do;
  const bool is_do
      = first->type == CPP_NAME
        && id_equal (HT_IDENT_TO_GCC_IDENT (HT_NODE (first->val.node.node)),
                     "do");
  last_do = is_do ? here : UNKNOWN_LOCATION;
  if (front_end_line_change)
    front_end_line_change (reader, first, in_arguments);
}

/* 1.2.3 is 10203.  */
int64_t
version_number ()
{
  constexpr int64_t part_limit = 100;
  int64_t number = 0;
  for (std::string_view rest = LOOPCOST_VERSION "."; !rest.empty ();)
    {
      const size_t dot = rest.find ('.');
      number
          = number * part_limit
            + parse_number (rest.substr (0, dot), 0, INT32_MAX).value_or (0);
      rest.remove_prefix (dot + 1);
    }
  return number;
}

void
define_macro ()
{
  /* Out of the sight of -g3, which would put it in the object.  */
  cpp_callbacks *callbacks = cpp_get_callbacks (parse_in);
  const auto announce = std::exchange (callbacks->define, nullptr);
  cpp_force_token_locations (parse_in, BUILTINS_LOCATION);
  cpp_define (parse_in,
              format ("__LOOPCOST__=%" PRId64, version_number ()).c_str ());
  cpp_stop_forcing_token_locations (parse_in);
  callbacks->define = announce;
}

} // namespace

void
set_up_preprocessor ()
{
  if (!cpp_get_options (parse_in)->preprocessed)
    define_macro ();
  if (!options.overrides.empty ())
    if (class mkdeps *dependencies = cpp_get_deps (parse_in))
      deps_add_dep (dependencies, options.overrides.c_str ());
  if (lang_GNU_C ())
    front_end_line_change = std::exchange (
        cpp_get_callbacks (parse_in)->line_change, watch_line);
}

location_t
keyword_location (location_t loop)
{
  const auto found = do_before.extract (loop);
  return found ? found.mapped () : loop;
}

} // namespace loopcost
