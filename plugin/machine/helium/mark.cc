#include "machine/helium/mark.h"
#include "spelling.h"

#include <cstdlib>

namespace loopcost::helium
{
namespace
{

constexpr std::string_view opening = " @ loopcost vectors, cycles ";
constexpr std::string_view with_stores = ", stores";
constexpr std::string_view with_saturation = ", saturates";

} // namespace

std::string
mark::text () const
{
  return std::string (opening)
      .append (format ("%.0f", cycles))
      .append (stores ? with_stores : "")
      .append (saturates ? with_saturation : "");
}

std::optional<mark>
mark_in (std::string_view text)
{
  const size_t start = text.find (opening);
  if (start == text.npos)
    return std::nullopt;
  const std::string rest (text.substr (start + opening.size ()));
  return mark{ std::strtod (rest.c_str (), nullptr),
               rest.find (with_stores) != rest.npos,
               rest.find (with_saturation) != rest.npos };
}

} // namespace loopcost::helium
