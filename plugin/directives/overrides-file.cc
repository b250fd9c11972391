#include "directives/overrides-file.h"
#include "files.h"
#include "gcc/source-name.h"
#include "options.h"

namespace loopcost
{
namespace
{

/* Keeps a wrong name, such as a device's, from filling the memory.  */
constexpr size_t max_file_bytes = size_t{ 16 } << 20;
constexpr size_t max_errors_shown = 20;

overrides loaded;

loop_place
place_of (location_t where, const char *function, tree host)
{
  const expanded_location source = expand_location (where);
  const std::string file = source.file ? source.file : "";
  loop_place place{ file, absolute_path (file), function, source.line };
  if (host)
    {
      const char *home = DECL_SOURCE_FILE (host);
      place.host = absolute_path (home ? home : "") + ":" + source_name (host);
    }
  return place;
}

} // namespace

void
load_overrides ()
{
  const char *path = options.overrides.c_str ();
  if (!*path)
    return;
  const std::optional<std::string> text = read_file (path, max_file_bytes);
  if (!text)
    {
      error_at (UNKNOWN_LOCATION,
                "loopcost: cannot read the overrides file %qs: %m", path);
      return;
    }
  loaded = parse_overrides (*text);
  loaded.errors.resize (std::min (loaded.errors.size (), max_errors_shown));
  for (const override_error &fault : loaded.errors)
    error_at (UNKNOWN_LOCATION, "loopcost: %s:%s: %s", path,
              std::to_string (fault.line).c_str (), fault.message.c_str ());
}

const std::vector<override_rule> &
override_rules ()
{
  return loaded.rules;
}

clauses
overrides_for_loop (const loop_notes &notes, tree host)
{
  if (loaded.rules.empty ())
    return {};
  loop_place place = place_of (notes.location, notes.function, host);
  place.number = notes.number;
  place.is_innermost = notes.is_innermost;
  return loaded.lookup (place);
}

clauses
overrides_for_function (tree function)
{
  if (loaded.rules.empty ())
    return {};
  loop_place place = place_of (DECL_SOURCE_LOCATION (function),
                               source_name (function), function);
  place.line = 0;
  return loaded.lookup (place);
}

} // namespace loopcost
