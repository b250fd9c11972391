#include "report/records.h"
#include "unit.h"

#include <map>
#include <random>

using namespace loopcost;

namespace
{

decision
judged (bool made, double cycles, const char *text)
{
  decision choice;
  choice.made = made;
  choice.change.gives.cycles = cycles;
  choice.text = text;
  return choice;
}

} // namespace

TEST (strings_are_escaped_and_made_utf8)
{
  CHECK_EQ (json_string ("a\"\\\n\xc3\xa9\xf0\x9f\x98\x80"),
            "\"a\\\"\\\\\\u000a\xc3\xa9\xf0\x9f\x98\x80\"");
  CHECK_EQ (json_string ("\xff\xc3"), R"("\ufffd\ufffd")");
  CHECK_EQ (json_string ("\xc0\xaf"), R"("\ufffd\ufffd")");
  CHECK_EQ (json_string ("\xed\xa0\x80"), R"("\ufffd\ufffd\ufffd")");
}

TEST (a_change_outranks_any_refusal)
{
  std::vector<decision> all
      = { judged (false, 0, "first"), judged (false, 90, "near") };
  CHECK_EQ (deciding (all).text, "near");
  all[0].unmet_request = true;
  CHECK_EQ (deciding (all).text, "first");
  all.push_back (judged (true, 1, "made"));
  CHECK_EQ (deciding (all).text, "made");
}

TEST (other_files_are_not_merged_into)
{
  const std::string report = merge_report ("", {}).value_or ("");
  CHECK (merge_report (report, {}) == report);
  CHECK (!merge_report ("int main () {}\n", {}));
  CHECK (!merge_report (report.substr (0, report.size () - 2), {}));
}

TEST (a_report_holds_the_last_run_of_each_unit)
{
  std::mt19937 random (1);
  std::map<std::pair<std::string, int>, unit_record> latest;
  std::string report;
  for (int step = 0; step < 300; step++)
    {
      unit_record unit;
      unit.output = "/out,\n{" + std::to_string (random () % 3);
      /* 1 is a prefix of 10 and 11; -1 stands for no partition.  */
      const int partition = static_cast<int> (random () % 13) - 1;
      unit.loops.assign (
          random () % 3,
          { "a.c", step, 1, "f", "", { judged (true, 1, "") } });
      if (partition >= 0)
        unit.partition = partition;
      else
        latest.erase (latest.lower_bound ({ unit.output, -1 }),
                      latest.upper_bound ({ unit.output, 99 }));
      latest[{ unit.output, partition }] = unit;
      report = merge_report (report, unit).value_or ("lost");
    }
  std::string afresh;
  for (const auto &entry : latest)
    afresh = merge_report (afresh, entry.second).value_or ("");
  CHECK_EQ (report, afresh);
}
