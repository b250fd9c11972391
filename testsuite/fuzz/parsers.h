/* Mutation fuzzing of the parsers of options, pragmas and overrides.  Each
   property returns whether the parser took its input, and adds what it found
   wrong to FAULTS.  */

#ifndef LOOPCOST_FUZZ_PARSERS_H
#define LOOPCOST_FUZZ_PARSERS_H

#include "directives/clause-parser.h"
#include "directives/overrides.h"
#include "options.h"
#include "report/records.h"

#include <algorithm>
#include <random>

namespace fuzz
{

using namespace loopcost;
using texts = std::vector<std::string>;

inline void
require (bool holds, const char *property, texts &faults)
{
  if (!holds)
    faults.emplace_back (property);
}

inline void
check_message (const std::string &message, texts &faults)
{
  require (message.size () < 400
               && std::none_of (message.begin (), message.end (),
                                [] (unsigned char c) { return c < ' '; }),
           "a message is one short line", faults);
}

inline std::string
describe (const option_values &values)
{
  const auto show = [] (const auto &value) -> std::string {
    using type = std::decay_t<decltype (value)>;
    if constexpr (std::is_same_v<type, std::string>)
      return value;
    else if constexpr (std::is_same_v<type, option_type::optional_number>)
      return value ? std::to_string (*value) : "";
    else
      return std::to_string (static_cast<int64_t> (value));
  };
  std::string text;
#define OPTION(KEY, MEMBER, ...) text += show (values.MEMBER) + "\n";
#include "options.def"
#undef OPTION
  return text;
}

inline bool
option_property (const std::string &input, texts &faults)
{
  static const option_values defaults;
  static const std::string untouched = describe (defaults);
  option_values values = defaults;
  const std::string error = values.set (input);
  check_message (error, faults);
  require (error.empty () || describe (values) == untouched,
           "a bad option changes nothing", faults);
  require (values.table_section.find_first_of ("\n\r\t ,;\"\\#@/")
               == std::string::npos,
           "a section name is safe in assembly", faults);
  require (values.unroll_count.value_or (1) >= 1
               && values.unroll_count.value_or (1) <= 65534,
           "a number is in its range", faults);
  return error.empty ();
}

inline void
check_clauses (const clauses &asked, texts &faults)
{
  require (asked.unroll == unroll_clause::count
               ? asked.unroll_count >= 2
                     && asked.unroll_count <= max_unroll_count
               : asked.unroll_count == 0,
           "a count is in its range", faults);
  if (!asked.empty ())
    require (parse_plain_clauses (spell (asked)).asked == asked,
             "clauses read back as they are spelled", faults);
}

inline bool
pragma_property (const std::string &input, texts &faults)
{
  bool taken = false;
  for (const dialect form : { dialect::loopcost, dialect::unroll,
                              dialect::nounroll, dialect::clang_loop })
    {
      const parsed_clauses parsed = parse_clauses (input, form);
      const bool silent = parsed.asked.empty () && parsed.count_name.empty ();
      check_message (parsed.error, faults);
      check_clauses (parsed.asked, faults);
      require (form == dialect::clang_loop || silent != parsed.error.empty (),
               "a pragma either asks for something or is an error", faults);
      taken |= !silent;
    }
  return taken;
}

inline std::string
describe (const overrides &parsed)
{
  std::string text;
  for (const override_rule &rule : parsed.rules)
    text += rule.file + "\n" + rule.function + "\n"
            + std::to_string (rule.first_line) + "-"
            + std::to_string (rule.last_line) + spell (rule.asked) + "\n";
  for (const override_error &error : parsed.errors)
    text += std::to_string (error.line) + error.message + "\n";
  return text;
}

inline bool
overrides_property (const std::string &input, texts &faults)
{
  const overrides parsed = parse_overrides (input);
  for (const override_error &error : parsed.errors)
    check_message (error.message, faults);
  for (const override_rule &rule : parsed.rules)
    {
      check_clauses (rule.asked, faults);
      require (!rule.asked.empty () && rule.first_line <= rule.last_line
                   && !(rule.file + rule.function + rule.within).empty (),
               "a rule selects and asks", faults);
    }
  check_clauses (parsed.lookup ({ "v/a.c", "/s/v/a.c", "n::f", 12 }), faults);

  std::string windows = "\xef\xbb\xbf";
  for (const char c : input)
    windows += c == '\n' ? "\r\n" : std::string (1, c);
  if (input.find_first_of ("\r\xef") == std::string::npos)
    require (describe (parse_overrides (windows)) == describe (parsed),
             "a byte order mark and CRLF change nothing", faults);
  return !parsed.rules.empty ();
}

struct target
{
  const char *name;
  bool (*property) (const std::string &, texts &);
  texts seeds;
};

inline std::vector<target>
targets ()
{
  return {
    { "options",
      option_property,
      { "unroll=off", "unroll-count=16", "table-section=.fast", "dry-run",
        "unroll-runtime=auto", "report=a=b/", "max-growth=2147483647" } },
    { "pragmas",
      pragma_property,
      { "unroll(full) table(force), hwloop(disable)", "unroll((1<<4)/2-1)",
        "unroll(N)", "4", "(8*2)", "vectorize_width(4) unroll_count(3)" } },
    { "overrides",
      overrides_property,
      { "file=v/*.c function=n::f line=10-20 unroll(4)\n",
        "# note\n\nv/**/a.c:12:3: table(disable) # why\n",
        "function=\"operator ()\" hwloop(force)\nfile=* unroll(disable)" } }
  };
}

inline std::string
mutate (const texts &seeds, std::mt19937 &random)
{
  static const texts pieces = { "(",
                                ")",
                                "=",
                                "*",
                                "\"",
                                "#",
                                "\n",
                                "\r",
                                " ",
                                "-",
                                "<<",
                                "/0",
                                "**/",
                                ":",
                                "0",
                                "7",
                                "99999999999999999999",
                                std::string (50, '(') };
  std::string text = seeds[random () % seeds.size ()];
  for (unsigned edits = 1 + random () % 3; edits > 0; edits--)
    {
      const size_t at = random () % (text.size () + 1);
      const std::string &other = seeds[random () % seeds.size ()];
      switch (random () % 4)
        {
        case 0:
          text.erase (at, 1 + random () % 4);
          break;
        case 1:
          text.insert (at, 1, static_cast<char> (random ()));
          break;
        case 2:
          text.insert (at, pieces[random () % pieces.size ()]);
          break;
        default:
          text.insert (at, other.substr (random () % other.size ()));
        }
    }
  return text;
}

struct outcome
{
  long taken = 0;
  /* The first property that failed, with its input; or empty.  */
  std::string fault;
};

inline outcome
run (const target &parser, long inputs, unsigned seed)
{
  std::mt19937 random (seed);
  outcome result;
  for (long i = 0; i < inputs && result.fault.empty (); i++)
    {
      const std::string input = mutate (parser.seeds, random);
      texts faults;
      result.taken += parser.property (input, faults);
      if (!faults.empty ())
        result.fault = faults[0] + ": " + json_string (input);
    }
  return result;
}

} // namespace fuzz

#endif
