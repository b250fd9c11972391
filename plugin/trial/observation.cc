#include "trial/observation.h"

#include <iomanip>
#include <sstream>

namespace loopcost
{
namespace
{

/* Both ends are one program, so plain structs can go as they are.  */
template <typename plain>
void
write_all (std::ostream &out, const std::vector<plain> &all)
{
  static_assert (std::is_trivially_copyable_v<plain>);
  out << all.size () << ':';
  out.write (reinterpret_cast<const char *> (all.data ()),
             std::streamsize (all.size () * sizeof (plain)));
}

template <typename plain>
void
read_all (std::istream &in, std::vector<plain> &all)
{
  size_t count = 0;
  char colon = 0;
  in >> count >> colon;
  for (plain next;
       count-- > 0 && in.read (reinterpret_cast<char *> (&next), sizeof next);)
    all.push_back (next);
}

} // namespace

std::string
encode (const observation &seen)
{
  std::ostringstream out;
  out << seen.offers << ' ' << seen.met_requests << ' ' << seen.frame_bytes
      << ' ' << seen.sections.size () << ' ' << seen.features.size () << '\n';
  for (const auto &[name, size] : seen.sections)
    out << std::quoted (name) << ' ' << size.bytes << ' ' << size.alignment
        << '\n';
  for (const auto &[key, words] : seen.features)
    out << int (key.first) << ' ' << std::quoted (key.second) << ' '
        << std::quoted (words) << '\n';
  write_all (out, seen.changes);
  write_all (out, seen.tallies);
  out << '.';
  return out.str ();
}

std::optional<observation>
decode (std::string_view message)
{
  std::istringstream in{ std::string (message) };
  observation seen;
  size_t sections = 0;
  size_t features = 0;
  in >> seen.offers >> seen.met_requests >> seen.frame_bytes >> sections
      >> features;
  for (std::string name; sections-- > 0 && in >> std::quoted (name);)
    in >> seen.sections[name].bytes >> seen.sections[name].alignment;
  int kind = 0;
  for (std::string key; features-- > 0 && in >> kind >> std::quoted (key);)
    in >> std::quoted (seen.features[{ feature (kind), key }]);
  read_all (in, seen.changes);
  read_all (in, seen.tallies);
  char end = 0;
  if (in >> end && end == '.')
    return seen;
  return std::nullopt;
}

} // namespace loopcost
