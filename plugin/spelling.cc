#include "spelling.h"

#include <algorithm>
#include <charconv>
#include <cstdarg>
#include <cstdio>
#include <numeric>

namespace loopcost
{
namespace
{

constexpr size_t longest_quotation = 80;

/* The fewest insertions, deletions, replacements and swaps of neighbours
   that turn A into B.  */
size_t
edit_distance (std::string_view a, std::string_view b)
{
  std::vector<size_t> older (b.size () + 1), old (older), row (older);
  std::iota (row.begin (), row.end (), 0);
  for (size_t i = 1; i <= a.size (); i++)
    {
      older.swap (old);
      old.swap (row);
      row[0] = i;
      for (size_t j = 1; j <= b.size (); j++)
        {
          row[j] = std::min ({ old[j] + 1, row[j - 1] + 1,
                               old[j - 1] + (a[i - 1] != b[j - 1]) });
          if (i > 1 && j > 1 && a[i - 1] == b[j - 2] && a[i - 2] == b[j - 1])
            row[j] = std::min (row[j], older[j - 2] + 1);
        }
    }
  return row.back ();
}

} // namespace

std::optional<int64_t>
parse_number (std::string_view text, int64_t minimum, int64_t maximum)
{
  int64_t value = 0;
  const char *end = text.data () + text.size ();
  const auto [stop, failure] = std::from_chars (text.data (), end, value);
  if (failure != std::errc () || stop != end || value < minimum
      || value > maximum)
    return std::nullopt;
  return value;
}

bool
starts_with (std::string_view text, std::string_view start)
{
  return text.substr (0, start.size ()) == start;
}

std::string
lower_case (std::string_view text)
{
  std::string result (text);
  for (char &c : result)
    if (c >= 'A' && c <= 'Z')
      c += 'a' - 'A';
  return result;
}

std::string
in_quotes (std::string_view text)
{
  std::string shown (text.substr (0, longest_quotation));
  std::replace_if (
      shown.begin (), shown.end (),
      [] (unsigned char c) { return c < ' ' || c == '\x7f'; }, '?');
  return "'" + shown + (shown.size () < text.size () ? "...'" : "'");
}

std::string
suggestion (std::string_view word,
            const std::vector<std::string_view> &candidates)
{
  const std::string typed = lower_case (word.substr (0, longest_quotation));
  std::string_view best;
  size_t least = SIZE_MAX;
  for (const std::string_view candidate : candidates)
    {
      const size_t distance = edit_distance (typed, candidate);
      const bool near
          = 2 * distance <= std::max (typed.size (), candidate.size ())
            || (typed.size () > 3 && candidate.find (typed) != typed.npos);
      if (near && distance < least)
        {
          least = distance;
          best = candidate;
        }
    }
  return best.empty () ? "" : "; did you mean " + in_quotes (best) + "?";
}

std::string
format (const char *pattern, ...)
{
  va_list arguments;
  va_start (arguments, pattern);
  std::string text (vsnprintf (nullptr, 0, pattern, arguments), '\0');
  va_end (arguments);
  va_start (arguments, pattern);
  vsnprintf (text.data (), text.size () + 1, pattern, arguments);
  va_end (arguments);
  return text;
}

std::string
counted (size_t number, const char *one, const char *several)
{
  return std::to_string (number) + " " + (number == 1 ? one : several);
}

} // namespace loopcost
