/* Reading the words and numbers that users type, and writing them for users.
   Free of GCC's headers.  */

#ifndef LOOPCOST_SPELLING_H
#define LOOPCOST_SPELLING_H

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace loopcost
{

/* TEXT as a decimal number from MINIMUM to MAXIMUM.  */
std::optional<int64_t> parse_number (std::string_view text, int64_t minimum,
                                     int64_t maximum);

bool starts_with (std::string_view text, std::string_view start);

/* TEXT with its ASCII letters in lower case.  */
std::string lower_case (std::string_view text);

/* TEXT in quotes for a message: short, and without control characters.  */
std::string in_quotes (std::string_view text);

/* "; did you mean 'x'?" for the one of CANDIDATES that WORD is most likely a
   slip for, or nothing if none is near.  */
std::string suggestion (std::string_view word,
                        const std::vector<std::string_view> &candidates);

/* "1 copy" or "2 copies".  */
std::string counted (size_t number, const char *one, const char *several);

/* printf into a string.  */
std::string format (const char *pattern, ...)
    __attribute__ ((format (printf, 1, 2)));

} // namespace loopcost

#endif
