/* The comment by which later passes know an asm of Helium instructions for
   loopcost's own, and what it does.  Free of GCC's headers.  */

#ifndef LOOPCOST_MACHINE_HELIUM_MARK_H
#define LOOPCOST_MACHINE_HELIUM_MARK_H

#include <optional>
#include <string>
#include <string_view>

namespace loopcost::helium
{

struct mark
{
  /* For one run, with its loop if it has one.  */
  double cycles = 0;
  bool stores = false;
  bool saturates = false;

  std::string text () const;
};

std::optional<mark> mark_in (std::string_view text);

} // namespace loopcost::helium

#endif
