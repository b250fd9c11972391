/* The JSON report, format version 1.  Free of GCC's headers.  */

#ifndef LOOPCOST_REPORT_RECORDS_H
#define LOOPCOST_REPORT_RECORDS_H

#include "choose/decision.h"
#include "directives/overrides.h"

#include <map>
#include <optional>
#include <string_view>
#include <vector>

namespace loopcost
{

/* Everything decided about one loop of the source in one compiled function. */
struct loop_record
{
  std::string file;
  int line = 0;
  int column = 0;
  std::string function;
  /* The compiled function, if that is another one.  */
  std::string inlined_into;
  /* In the order they were taken.  Never empty.  */
  std::vector<decision> decisions;
};

/* A loop of a function's final code, or the code outside all its loops.  */
struct part_record
{
  /* An index into the function's parts; the first is its own parent.  */
  int parent = 0;
  /* The loop of the source that it stands for, if that is known.  */
  std::string file;
  int line = 0;
  std::string function;
  unsigned number = 0;
  /* Set if its count is not a constant, and it runs as it was written.  */
  std::optional<double> guessed_trips;
  /* In one call of the function, and without the parts inside it.  */
  std::map<std::string, double> cycles_by_line;
  std::map<std::string, double> calls;
};

struct function_record
{
  std::string symbol;
  std::string name;
  std::string file;
  int line = 0;
  /* It gets no bytes unless it is hot.  */
  bool stays_small = false;
  std::vector<part_record> parts;
};

/* One run of the compiler proper.  */
struct unit_record
{
  /* Absolute.  A link has no source; an output has no suffix.  */
  std::string source;
  std::string output;
  /* The part of an -flto link.  */
  std::optional<int64_t> partition;
  /* What relative file names start from.  */
  std::string directory;
  std::string compiler;
  std::vector<loop_record> loops;
  std::vector<function_record> functions;
  /* The overrides file, as an absolute path, and its rules.  */
  std::string overrides;
  std::vector<override_rule> rules;
};

/* The decision that sums up a loop: the transformation that saves most, else
   an unmet request, else the refusal that would have saved most.  */
const decision &deciding (const std::vector<decision> &decisions);

/* TEXT as a JSON string.  A byte that is not UTF-8 becomes U+FFFD.  */
std::string json_string (std::string_view text);

/* The name of UNIT's report within a folder of reports.  */
std::string report_file_name (const unit_record &unit);

/* The report OLD, which may be empty, with UNIT in place of what the same
   command wrote before.  A unit that is no partition also replaces all the
   partitions of its output.  Nothing if loopcost did not write OLD.  */
std::optional<std::string> merge_report (std::string_view old,
                                         const unit_record &unit);

} // namespace loopcost

#endif
