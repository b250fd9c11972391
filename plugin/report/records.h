/* The JSON report, format version 1.  Free of GCC's headers.  */

#ifndef LOOPCOST_REPORT_RECORDS_H
#define LOOPCOST_REPORT_RECORDS_H

#include "choose/decision.h"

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
