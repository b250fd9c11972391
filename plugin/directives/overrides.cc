#include "directives/overrides.h"
#include "directives/clause-parser.h"
#include "spelling.h"

#include <algorithm>

namespace loopcost
{
namespace
{

constexpr size_t nowhere = std::string_view::npos;
constexpr std::string_view blanks = " \t\f\v";

bool
remove_prefix (std::string_view &text, std::string_view prefix)
{
  const bool found = starts_with (text, prefix);
  if (found)
    text.remove_prefix (prefix.size ());
  return found;
}

/* Take from TEXT everything before the first of STOPS.  */
std::string_view
take_until (std::string_view &text, std::string_view stops)
{
  const std::string_view taken = text.substr (0, text.find_first_of (stops));
  text.remove_prefix (taken.size ());
  return taken;
}

void
skip_blanks (std::string_view &text)
{
  text.remove_prefix (
      std::min (text.find_first_not_of (blanks), text.size ()));
}

std::string
replace_all (std::string_view text, std::string_view from, std::string_view to)
{
  std::string result;
  for (size_t at = 0; (at = text.find (from)) != nowhere;
       text.remove_prefix (at + from.size ()))
    result.append (text.substr (0, at)).append (to);
  return result.append (text);
}

/* A comment starts with a '#' that begins a word outside quotes.  */
std::string_view
without_comment (std::string_view line)
{
  bool quoting = false;
  for (size_t i = 0; i < line.size (); i++)
    if (line[i] == '"')
      quoting = !quoting;
    else if (line[i] == '#' && !quoting
             && (i == 0 || line[i - 1] == ')'
                 || blanks.find (line[i - 1]) != nowhere))
      return line.substr (0, i);
  return line;
}

/* Reads one line.  Each step returns what is wrong, or an empty string.  */
class rule_reader
{
public:
  explicit rule_reader (std::string_view line) : m_rest (line) {}
  std::string read ();
  override_rule rule;

private:
  std::string read_value (std::string_view &value);
  std::string read_selector (const std::string &key);
  std::string read_position ();
  std::string set_file (std::string_view pattern);
  std::string set_lines (std::string_view range);
  std::string set_number (std::string_view text);

  std::string_view m_rest;
};

std::string
rule_reader::read_value (std::string_view &value)
{
  skip_blanks (m_rest);
  for (const std::string_view quote : { "\"", "'" })
    if (remove_prefix (m_rest, quote))
      {
        value = take_until (m_rest, quote);
        return remove_prefix (m_rest, quote) ? "" : "a quote is not closed";
      }
  value = take_until (m_rest, blanks);
  if (!value.empty () && (value.back () == ',' || value.back () == ';'))
    return "separate the parts of a rule by spaces, without the last "
           "character of "
           + in_quotes (value);
  return "";
}

std::string
rule_reader::set_file (std::string_view pattern)
{
  if (!rule.file.empty ())
    return "the file is given twice";
  const std::string slashed = replace_all (pattern, "\\", "/");
  pattern = slashed;
  while (remove_prefix (pattern, "./"))
    ;
  rule.file = pattern;
  if (pattern.empty () || pattern.back () == '/')
    rule.file += '*';
  return "";
}

std::string
rule_reader::set_lines (std::string_view range)
{
  if (rule.first_line)
    return "the line is given twice";
  const size_t dash = range.find ('-');
  const auto first = parse_number (range.substr (0, dash), 1, INT32_MAX);
  const auto last = dash == nowhere
                        ? first
                        : parse_number (range.substr (dash + 1),
                                        first.value_or (1), INT32_MAX);
  if (!first || !last)
    return "expected a line number or a range such as 10-20, not "
           + in_quotes (range);
  rule.first_line = *first;
  rule.last_line = *last;
  return "";
}

std::string
rule_reader::set_number (std::string_view text)
{
  if (rule.number)
    return "the loop is given twice";
  rule.number = parse_number (text, 1, INT32_MAX).value_or (0);
  return rule.number
             ? ""
             : "expected the number of a loop in its function, from 1, not "
                   + in_quotes (text);
}

std::string
rule_reader::read_selector (const std::string &key)
{
  std::string_view value;
  if (std::string error = read_value (value); !error.empty ())
    return error;
  const std::vector<std::string_view> keys
      = { "file", "function", "within", "line", "loop" };
  if (std::find (keys.begin (), keys.end (), key) == keys.end ())
    return "unknown selector " + in_quotes (key)
           + ": expected 'file', 'function', 'within', 'line' or 'loop'"
           + suggestion (key, keys);
  if (value.empty ())
    return in_quotes (key) + " needs a value";
  if (key == "file")
    return set_file (value);
  if (key == "line")
    return set_lines (value);
  if (key == "loop")
    return set_number (value);
  std::string &pattern = key == "within" ? rule.within : rule.function;
  if (!pattern.empty ())
    return "the function is given twice";
  pattern = value;
  return "";
}

/* FILE[:LINE[:COLUMN]][:], as a remark prints it.  */
std::string
rule_reader::read_position ()
{
  std::string_view position;
  if (std::string error = read_value (position); !error.empty ())
    return error;
  const std::string_view file = take_until (position, ":");
  /* A bare word is more likely a function or a slip than a file.  */
  if (file.find_first_of ("./\\*") == nowhere)
    return "expected file=, function=, line= or a clause such as unroll(4), "
           "not "
           + in_quotes (file)
           + suggestion (file, { "innermost", "hot", "cold" });
  remove_prefix (position, ":");
  std::string error = set_file (file);
  if (error.empty () && !position.empty ())
    error = set_lines (take_until (position, ":"));
  return error;
}

std::string
rule_reader::read ()
{
  for (skip_blanks (m_rest); !m_rest.empty (); skip_blanks (m_rest))
    {
      std::string_view after = m_rest;
      const std::string word = lower_case (take_until (after, " \t\f\v=(,"));
      skip_blanks (after);
      if (word == "hot" || word == "cold" || remove_prefix (after, "("))
        break;
      if (word == "innermost")
        {
          rule.innermost = true;
          m_rest = after;
          continue;
        }
      const bool keyed = remove_prefix (after, "=");
      if (keyed)
        m_rest = after;
      std::string error = keyed ? read_selector (word) : read_position ();
      if (!error.empty ())
        return error;
    }
  if (rule.file.empty () && rule.function.empty () && rule.within.empty ())
    return "a rule needs file= or function=; file=* selects everything";
  const parsed_clauses parsed = parse_plain_clauses (m_rest);
  rule.asked = parsed.asked;
  return parsed.error;
}

/* Whether PATTERN matches NAME or a tail of it that follows SEPARATOR.  */
bool
matches_tail (const std::string &pattern, const std::string &separator,
              std::string_view name)
{
  return matches_pattern (pattern, name)
         || matches_pattern ("*" + separator + pattern, name);
}

bool
matches_file (const std::string &pattern, const loop_place &place)
{
  /* A double star between slashes may also stand for no folder at all.  */
  for (const std::string &form : { pattern, replace_all (pattern, "**/", "") })
    if (matches_tail (form, "/", place.file)
        || matches_tail (form, "/", place.absolute_file))
      return true;
  return false;
}

bool
matches_host (const std::string &pattern, const std::string &host)
{
  return !host.empty ()
         && (matches_tail (pattern, ":", host)
             || matches_tail (pattern, "/", host));
}

bool
selects (const override_rule &rule, const loop_place &place)
{
  if (place.line == 0 && rule.function.empty () && rule.within.empty ())
    return false;
  if ((rule.number && rule.number != place.number)
      || (rule.innermost && !place.is_innermost)
      || (!rule.within.empty () && !matches_host (rule.within, place.host)))
    return false;
  if (rule.first_line
      && (place.line < rule.first_line || place.line > rule.last_line))
    return false;
  return (rule.function.empty ()
          || matches_tail (rule.function, "::", place.function))
         && (rule.file.empty () || matches_file (rule.file, place));
}

} // namespace

bool
matches_pattern (std::string_view pattern, std::string_view text)
{
  /* Only the last star ever needs to take more.  */
  size_t p = 0, t = 0, after_star = nowhere, star_end = 0;
  while (t < text.size ())
    if (p < pattern.size () && pattern[p] == '*')
      {
        after_star = ++p;
        star_end = t;
      }
    else if (p < pattern.size ()
             && (pattern[p] == '?' || pattern[p] == text[t]))
      p++, t++;
    else if (after_star != nowhere)
      {
        p = after_star;
        t = ++star_end;
      }
    else
      return false;
  return pattern.find_first_not_of ('*', p) == nowhere;
}

overrides
parse_overrides (std::string_view text)
{
  if (text.find ('\0') != nowhere)
    return { {}, { { 1, "the file holds NUL bytes; save it as UTF-8" } } };
  remove_prefix (text, "\xef\xbb\xbf");
  /* Text pasted from a web page brings no-break spaces.  */
  const std::string plain = replace_all (text, "\xc2\xa0", " ");
  text = plain;

  overrides result;
  for (size_t number = 1; !text.empty (); number++)
    {
      std::string_view line = without_comment (take_until (text, "\r\n"));
      remove_prefix (text, "\r");
      remove_prefix (text, "\n");
      skip_blanks (line);
      if (line.empty ())
        continue;
      rule_reader reader (line);
      reader.rule.own_line = number;
      if (std::string error = reader.read (); error.empty ())
        result.rules.push_back (reader.rule);
      else
        result.errors.push_back ({ number, error });
    }
  return result;
}

clauses
overrides::lookup (const loop_place &place) const
{
  clauses asked;
  for (const override_rule &rule : rules)
    if (selects (rule, place))
      {
        rule.has_matched = true;
        asked = overlay (rule.asked, asked);
      }
  return asked;
}

} // namespace loopcost
