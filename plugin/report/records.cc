/* A report has a line for each loop and a line that starts each unit, so that
   units can be replaced without a JSON parser.  */

#include "report/records.h"

#include <algorithm>
#include <cinttypes>
#include <cmath>
#include <tuple>

namespace loopcost
{
namespace
{

constexpr std::string_view report_start
    = "{\"format\": \"loopcost-report\", \"version\": 1, \"units\": [\n";
constexpr std::string_view report_end = "\n]}\n";
constexpr std::string_view unit_separator = ",\n{";

/* Leaves room for the rest of the name within the usual 255 bytes.  */
constexpr size_t max_stem_bytes = 100;

/* The length of the UTF-8 character that starts TEXT, or 0 if none does.  */
size_t
character_length (std::string_view text)
{
  const auto byte = [text] (size_t i) -> unsigned {
    return i < text.size () ? static_cast<unsigned char> (text[i]) : 0;
  };
  const unsigned lead = byte (0);
  if (lead < 0x80)
    return 1;
  if (lead < 0xc2 || lead > 0xf4)
    return 0;
  /* No overlong form, no surrogate, nothing past U+10FFFF.  */
  const unsigned least = lead == 0xe0 ? 0xa0 : lead == 0xf0 ? 0x90 : 0x80;
  const unsigned most = lead == 0xed ? 0x9f : lead == 0xf4 ? 0x8f : 0xbf;
  if (byte (1) < least || byte (1) > most)
    return 0;
  const size_t length = lead < 0xe0 ? 2 : lead < 0xf0 ? 3 : 4;
  for (size_t i = 2; i < length; i++)
    if ((byte (i) & 0xc0) != 0x80)
      return 0;
  return length;
}

std::string
json_or_null (const std::string &text)
{
  return text.empty () ? "null" : json_string (text);
}

/* To two decimals.  GCC leaves LC_NUMERIC alone, so the point is a point.  */
std::string
json_number (double value)
{
  constexpr double largest = 1e18;
  return format ("%.2f", std::isnan (value)
                             ? 0.0
                             : std::clamp (value, -largest, largest));
}

/* Each of ITEMS as JSON, with SEPARATOR between them.  */
template <typename range, typename writer>
std::string
json_list (const range &items, writer to_json, const char *separator = ", ")
{
  std::string text;
  for (const auto &item : items)
    text += (text.empty () ? "" : separator) + to_json (item);
  return text;
}

std::string
decision_fields (const decision &choice)
{
  const std::string pragma = choice.overruled_by.empty ()
                                 ? ""
                                 : "#pragma loopcost " + choice.overruled_by;
  const gain &gives = choice.change.gives;
  return format (
      R"("action": "%s", "made": %s, "reason": "%s", "text": %s, )"
      R"("cycles_saved": %s, "bytes_added": %lld, "table_bytes": %lld, )"
      R"("entries_per_call": %s, )"
      R"("pragma": %s, "unmet_request": %s)",
      name_of (choice.change.what), choice.made ? "true" : "false",
      name_of (choice.reason).c_str (),
      json_string (choice.remark ()).c_str (),
      json_number (std::max (gives.cycles, 0.0)).c_str (),
      std::llround (gives.bytes), static_cast<long long> (choice.data_bytes),
      choice.entries_per_call ? json_number (*choice.entries_per_call).c_str ()
                              : "null",
      json_or_null (pragma).c_str (), choice.unmet_request ? "true" : "false");
}

std::string
loop_json (const loop_record &loop)
{
  const std::string all
      = json_list (loop.decisions, [] (const decision &each) {
          return "{" + decision_fields (each) + "}";
        });
  return format (R"({"file": %s, "line": %d, "column": %d, "function": %s, )"
                 R"("inlined_into": %s, %s, "decisions": [%s]})",
                 json_string (loop.file).c_str (), loop.line, loop.column,
                 json_string (loop.function).c_str (),
                 json_or_null (loop.inlined_into).c_str (),
                 decision_fields (deciding (loop.decisions)).c_str (),
                 all.c_str ());
}

std::string
figure_json (const std::pair<const std::string, double> &figure)
{
  /* The loops of a deep nest multiply.  */
  constexpr double largest = 1e18;
  return json_string (figure.first)
         + format (": %.5g",
                   figure.second < largest ? figure.second : largest);
}

std::string
part_json (const part_record &part)
{
  return format (
      R"({"parent": %d, "file": %s, "line": %d, "function": %s, )"
      R"("number": %u, "guessed_trips": %s, "cycles": {%s}, "calls": {%s}})",
      part.parent, json_or_null (part.file).c_str (), part.line,
      json_or_null (part.function).c_str (), part.number,
      part.guessed_trips ? json_number (*part.guessed_trips).c_str () : "null",
      json_list (part.cycles_by_line, figure_json).c_str (),
      json_list (part.calls, figure_json).c_str ());
}

std::string
function_json (const function_record &timed)
{
  return format (R"({"symbol": %s, "name": %s, "file": %s, "line": %d, )"
                 R"("stays_small": %s, "parts": [%s]})",
                 json_string (timed.symbol).c_str (),
                 json_string (timed.name).c_str (),
                 json_string (timed.file).c_str (), timed.line,
                 timed.stays_small ? "true" : "false",
                 json_list (timed.parts, part_json).c_str ());
}

std::string
rule_json (const override_rule &rule)
{
  return format (R"({"line": %zu, "file": %s, "function": %s, "within": %s, )"
                 R"("clauses": %s, "matched": %s})",
                 rule.own_line, json_or_null (rule.file).c_str (),
                 json_or_null (rule.function).c_str (),
                 json_or_null (rule.within).c_str (),
                 json_string (spell (rule.asked)).c_str (),
                 rule.has_matched ? "true" : "false");
}

/* A line for each of ITEMS.  */
template <typename range, typename writer>
std::string
json_lines (const range &items, writer to_json)
{
  return items.empty () ? "[]"
                        : "[\n  " + json_list (items, to_json, ",\n  ") + "]";
}

/* FNV-1a of the source and the output, whose bytes JSON cannot always hold. */
std::string
unit_id (const unit_record &unit)
{
  constexpr uint64_t basis = 0xcbf29ce484222325;
  constexpr uint64_t prime = 0x100000001b3;
  uint64_t hash = basis;
  for (const unsigned char byte : unit.source + '\0' + unit.output)
    hash = (hash ^ byte) * prime;
  return format ("%016" PRIx64, hash);
}

/* How the text of UNIT starts, and that of every unit that it replaces.  */
std::string
unit_key (const unit_record &unit)
{
  std::string key = R"({"id": ")" + unit_id (unit) + R"(", "partition": )";
  if (unit.partition)
    key += std::to_string (*unit.partition) + ",";
  return key;
}

std::string
unit_json (const unit_record &unit)
{
  std::string text = unit_key (unit) + (unit.partition ? "" : "null,");
  text += format (
      R"( "source": %s, "output": %s, "directory": %s, "compiler": %s, )"
      R"("overrides": %s)",
      json_or_null (unit.source).c_str (), json_string (unit.output).c_str (),
      json_string (unit.directory).c_str (),
      json_string (unit.compiler).c_str (),
      json_or_null (unit.overrides).c_str ());
  return text + R"(, "loops": )" + json_lines (unit.loops, loop_json)
         + R"(, "functions": )" + json_lines (unit.functions, function_json)
         + R"(, "rules": )" + json_lines (unit.rules, rule_json) + "}";
}

std::optional<std::vector<std::string_view>>
split_units (std::string_view report)
{
  std::vector<std::string_view> units;
  if (report.empty ())
    return units;
  if (report.size () <= report_start.size () + report_end.size ()
      || report.substr (0, report_start.size ()) != report_start
      || report.substr (report.size () - report_end.size ()) != report_end)
    return std::nullopt;
  report.remove_prefix (report_start.size ());
  report.remove_suffix (report_end.size ());
  for (size_t end = 0; (end = report.find (unit_separator)) != report.npos;
       report.remove_prefix (end + unit_separator.size () - 1))
    units.push_back (report.substr (0, end));
  units.push_back (report);
  return units;
}

} // namespace

const decision &
deciding (const std::vector<decision> &decisions)
{
  return *std::max_element (
      decisions.begin (), decisions.end (),
      [] (const decision &a, const decision &b) {
        return std::tie (a.made, a.unmet_request, a.change.gives.cycles)
               < std::tie (b.made, b.unmet_request, b.change.gives.cycles);
      });
}

std::string
json_string (std::string_view text)
{
  std::string json = "\"";
  while (!text.empty ())
    {
      const size_t length = character_length (text);
      if (length == 0)
        json += "\\ufffd";
      else if (text[0] == '"' || text[0] == '\\')
        json += { '\\', text[0] };
      else if (static_cast<unsigned char> (text[0]) < ' ')
        json += format ("\\u%04x", text[0]);
      else
        json += text.substr (0, length);
      text.remove_prefix (std::max<size_t> (length, 1));
    }
  return json + '"';
}

std::string
report_file_name (const unit_record &unit)
{
  const std::string &path = unit.source.empty () ? unit.output : unit.source;
  return path.substr (path.rfind ('/') + 1, max_stem_bytes) + "-"
         + unit_id (unit) + ".json";
}

std::optional<std::string>
merge_report (std::string_view old, const unit_record &unit)
{
  const std::optional<std::vector<std::string_view>> before
      = split_units (old);
  if (!before)
    return std::nullopt;
  const std::string key = unit_key (unit);
  const std::string fresh = unit_json (unit);
  std::vector<std::string_view> units = { fresh };
  for (const std::string_view kept : *before)
    if (kept.substr (0, key.size ()) != key)
      units.push_back (kept);
  /* The same report whichever job finishes first.  */
  std::sort (units.begin (), units.end ());

  std::string report (report_start);
  for (const std::string_view &text : units)
    report.append (&text == units.data () ? "" : ",\n").append (text);
  return report.append (report_end);
}

} // namespace loopcost
