#include "directives/clause-parser.h"
#include "directives/overrides.h"
#include "unit.h"

#include <fnmatch.h>
#include <random>

using namespace loopcost;

namespace
{

std::string
meaning (const char *text)
{
  const parsed_clauses parsed = parse_plain_clauses (text);
  return parsed.error + spell (parsed.asked);
}

/* What RULES ask at line 12 of lib/dsp/fir.c, in the second loop of
   audio::filter::run, which is inlined into audio::play.  */
std::string
answer (const std::string &rules)
{
  const overrides parsed = parse_overrides (rules);
  if (!parsed.errors.empty ())
    return std::to_string (parsed.errors[0].line) + ": "
           + parsed.errors[0].message;
  return spell (parsed.lookup ({ "../dsp/fir.c", "/my work/lib/dsp/fir.c",
                                 "audio::filter::run", 12, 2, true,
                                 "/my work/app/main.c:audio::play" }));
}

/* SELECTOR if it selects that loop, nothing if it does not, or its error.  */
std::string
if_matched (const std::string &selector)
{
  const std::string asked = answer (selector + " unroll(2)");
  return asked == "unroll(2)" ? selector : asked;
}

} // namespace

TEST (clauses_in_any_order_case_and_spacing)
{
  CHECK_EQ (meaning (" HWLOOP ( Force ),unroll(3)\ttable(disable)"),
            "unroll(3) table(disable) hwloop(force)");
  CHECK_EQ (meaning ("unroll(1)"), "unroll(disable)");
}

TEST (heat_trips_and_hyphens)
{
  CHECK_EQ (meaning ("Exit - Value(force), unroll(enable) trips(2 * 8) HOT"),
            "hot trips(16) unroll(enable) exit-value(force)");
  CHECK_EQ (meaning ("hot(35) speed(disable)"), "hot(35) speed(disable)");
  CHECK_EQ (meaning ("hot cold"), "'hot' or 'cold' is given twice");
  CHECK_EQ (meaning ("trips(0)"), "the trip count 0 is not from 1 to 1000000");
  CHECK_EQ (answer ("*.c hot(9) trips(3)\nfunction=run Cold # why"),
            "cold trips(3)");
}

TEST (counts_follow_the_precedence_of_c)
{
  CHECK_EQ (meaning ("unroll(2 + 3 * 4)"), "unroll(14)");
  CHECK_EQ (meaning ("unroll(1 << 2 + 1)"), "unroll(8)");
  CHECK_EQ (meaning ("unroll((20 - 4 - 2) / 4)"), "unroll(3)");
  CHECK_EQ (meaning ("unroll(4 / 0)"), "the unroll count divides by zero");
  CHECK_EQ (meaning ("unroll(65536 * 65536)"), "the unroll count overflows");
}

TEST (each_question_is_overlaid_alone)
{
  const clauses strong = parse_plain_clauses ("table(force)").asked;
  const clauses weak = parse_plain_clauses ("unroll(4) table(disable)").asked;
  CHECK_EQ (spell (overlay (strong, weak)), "unroll(4) table(force)");
  CHECK_EQ (spell (only_disables (weak)), "table(disable)");
  CHECK (contradict (strong, weak) && !contradict (weak, weak));
}

TEST (selectors_that_match)
{
  for (const std::string selector :
       { "fir.c", "./fir.c", "dsp/f?r.*", "lib/", "lib/*.c", "dsp/**/fir.c",
         "lib\\dsp\\fir.c", "../dsp/fir.c:12:3:", "fir.c:10-12", "file=*",
         "FILE = fir.c\tLine=12", "file=\"my work/*\"", "function=run",
         "function=filter::*", "function='audio::*::run' line=12",
         "function=run loop=2", "fir.c Innermost", "within=play",
         "within=app/main.c:audio::play" })
    CHECK_EQ (if_matched (selector), selector);
}

TEST (selectors_that_do_not)
{
  for (const std::string selector :
       { "ir.c", "FIR.C", "fir.cc", "/dsp/fir.c", "fir.c:11", "fir.c:13-20",
         "function=un", "function=filter", "file=fir.c function=other",
         "function=run loop=1", "within=run", "within=fir.c:audio::play" })
    CHECK_EQ (if_matched (selector), "");
}

TEST (later_rules_win_clause_by_clause)
{
  CHECK_EQ (answer ("*.c unroll(2) table(force)\nfir.c unroll(3) # why"),
            "unroll(3) table(force)");
}

TEST (files_as_editors_save_them)
{
  for (const char *text : { "\xef\xbb\xbf\r\n  fir.c unroll(2)  \r\n\r\n",
                            "# a\rfir.c unroll(2)", "fir.c\xc2\xa0unroll(2)" })
    CHECK_EQ (answer (text), "unroll(2)");
  CHECK_EQ (answer (std::string ("f\0i\0", 4)),
            "1: the file holds NUL bytes; save it as UTF-8");
}

TEST (bad_rules_name_line_and_cause)
{
  CHECK_EQ (answer ("\r\n\r\nline=3 unroll(2)"),
            "3: a rule needs file= or function=; file=* selects everything");
  CHECK_EQ (answer ("fir.c"), "1: expected a clause such as 'unroll', "
                              "'table', 'hwloop' or 'vectorize' at the end");
  CHECK_EQ (answer ("fir.c:9-3 unroll(2)"),
            "1: expected a line number or a range such as 10-20, not '9-3'");
  CHECK_EQ (answer ("file=\"fir.c unroll(2)"), "1: a quote is not closed");
  CHECK_EQ (answer ("a.c b.c unroll(2)"), "1: the file is given twice");
}

TEST (patterns_agree_with_fnmatch)
{
  std::mt19937 random (1);
  const auto word = [&random] (std::string_view letters) {
    std::string text (random () % 7, ' ');
    for (char &c : text)
      c = letters[random () % letters.size ()];
    return text;
  };
  for (int i = 0; i < 20000; i++)
    {
      const std::string pattern = word ("ab/**?"), text = word ("ab/");
      CHECK_EQ (matches_pattern (pattern, text),
                fnmatch (pattern.c_str (), text.c_str (), 0) == 0);
    }
}
