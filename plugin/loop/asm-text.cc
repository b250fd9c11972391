#include "loop/asm-text.h"
#include "spelling.h"

#include <cstring>
#include <string>

namespace loopcost
{
namespace
{

constexpr size_t nowhere = std::string_view::npos;

/* The word that ends at, or some blanks before, the end of TEXT.  */
std::string_view
last_word (std::string_view text)
{
  text = text.substr (0, text.find_last_not_of (" \t") + 1);
  return text.substr (text.find_last_of (" \t\n\r;:,#") + 1);
}

bool
may_repeat (std::string_view label)
{
  /* A leading %% is a segment register, as in %%fs:0.  */
  return label.find_first_not_of ("0123456789") == nowhere
         || label.find ("%=") != nowhere || starts_with (label, "%%");
}

} // namespace

bool
may_define_symbol (std::string_view text)
{
  const std::string terminated (text);
  for (const char *directive :
       { ".macro", ".equiv", ".eqv", ".lcomm", ".include" })
    if (strcasestr (terminated.c_str (), directive))
      return true;
  for (size_t colon = text.find (':'); colon != nowhere;
       colon = text.find (':', colon + 1))
    if (!may_repeat (last_word (text.substr (0, colon))))
      return true;
  return false;
}

unsigned
count_instructions (std::string_view text)
{
  unsigned count = 0;
  for (size_t start = text.find_first_not_of (" \t\n;"); start != nowhere;
       start
       = text.find_first_not_of (" \t\n;", text.find_first_of ("\n;", start)))
    count += text[start] != '.';
  return count;
}

std::vector<std::string>
words_of (std::string_view text)
{
  std::vector<std::string> words (1);
  for (const char letter : lower_case (text))
    if ((letter >= 'a' && letter <= 'z') || (letter >= '0' && letter <= '9')
        || letter == '_' || (letter == '.' && words.back ().empty ()))
      words.back () += letter;
    else if (!words.back ().empty ())
      words.emplace_back ();
  return words;
}

} // namespace loopcost
