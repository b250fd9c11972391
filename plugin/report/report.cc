#include "report/report.h"
#include "directives/overrides-file.h"
#include "files.h"
#include "gcc/loop-notes.h"
#include "gcc/source-name.h"
#include "options.h"
#include "spelling.h"

namespace loopcost
{
namespace
{

unit_record this_unit;

/* Indices into this_unit.loops, by compiled function and loop.  */
std::map<std::pair<unsigned, location_t>, size_t> record_index;

/* With -E, the compiler proper finishes without having started.  */
bool unit_started = false;

void
record (location_t where, const decision &choice)
{
  const auto [entry, is_new] = record_index.try_emplace (
      { DECL_UID (current_function_decl), where }, this_unit.loops.size ());
  if (is_new)
    {
      const expanded_location place = expand_location (where);
      const char *compiled = source_name (current_function_decl);
      const char *written = function_of_loop_at (where);
      const bool inlined = written && written != compiled;
      this_unit.loops.push_back ({ place.file ? place.file : "",
                                   place.line,
                                   place.column,
                                   inlined ? written : compiled,
                                   inlined ? compiled : "",
                                   {} });
    }
  this_unit.loops[entry->second].decisions.push_back (choice);
}

void
dump_candidates (location_t where, const std::vector<candidate> &weighed)
{
  for (const candidate &each : weighed)
    fprintf (dump_file,
             "line %d: candidate %s%s: of %.0f cycles it %s; profit %.0f\n",
             LOCATION_LINE (where), name_of (each.what),
             each.count ? format (" by %u", each.count).c_str () : "",
             each.gives.of_cycles, describe_gain (each.gives).c_str (),
             each.profit);
}

/* Once, however often the loop was inlined or instantiated.  */
void
warn_unmet (location_t where, const std::string &text)
{
  static std::set<std::pair<location_t, std::string>> said;
  if (!said.emplace (where, text).second)
    return;
  /* Only the C family has -Wpragmas; lto1 would take it as switched off.  */
  const int option = lang_GNU_C () || lang_GNU_CXX () ? OPT_Wpragmas : 0;
  warning_at (where, option, "loopcost: %s", text.c_str ());
}

/* The stages of a link are called PROGRAM.wpa and PROGRAM.ltransN.ltrans, or
   PROGRAM.lto.o[-INPUT.lto.o] when there is only one.  */
void
name_link_stage (unit_record &unit)
{
  std::string_view name = dump_base_name;
  const std::string_view stage = flag_wpa      ? ".wpa"
                                 : flag_ltrans ? ".ltrans"
                                               : ".lto.o";
  name = name.substr (0, flag_wpa || flag_ltrans
                             ? name.rfind (stage)
                             : name.find (stage, name.rfind ('/') + 1));
  if (const size_t at = name.rfind (stage); flag_ltrans && at != name.npos)
    {
      unit.partition
          = parse_number (name.substr (at + stage.size ()), 0, INT32_MAX);
      name = name.substr (0, at);
    }
  unit.output = absolute_path (std::string (name));
}

void
name_unit (unit_record &unit)
{
  unit.directory = getpwd ();
  unit.compiler
      = format ("GCC %d.%d.%d with loopcost %s", BUILDING_GCC_MAJOR,
                BUILDING_GCC_MINOR, BUILDING_GCC_PATCHLEVEL, LOOPCOST_VERSION);
  if (in_lto_p)
    return name_link_stage (unit);
  unit.source = absolute_path (main_input_filename);
  unit.output = absolute_path (aux_base_name);
}

void
on_start (void *, void *)
{
  unit_started = true;
}

void
write_report (void *, void *)
{
  /* flag_compare_debug marks the second, throw-away run of -fcompare-debug. */
  if (!unit_started || seen_error () || flag_syntax_only || flag_compare_debug)
    return;
  name_unit (this_unit);
  if (!options.overrides.empty ())
    this_unit.overrides = absolute_path (options.overrides);
  this_unit.rules = override_rules ();
  std::string path = options.report;
  const bool in_folder = names_folder (path);
  if (in_folder)
    path += (path.back () == '/' ? "" : "/") + report_file_name (this_unit);

  bool foreign = false;
  const auto merge = [&foreign] (const std::string &old) {
    std::optional<std::string> merged = merge_report (old, this_unit);
    foreign = !merged;
    return merged;
  };
  if ((!in_folder || make_folder (options.report))
      && update_file (path, merge))
    return;
  error_at (UNKNOWN_LOCATION, "loopcost: cannot write the report %qs: %s",
            path.c_str (),
            foreign ? "the file holds something else; remove it or choose "
                      "another name"
                    : xstrerror (errno));
}

} // namespace

void
report (location_t where, const decision &choice)
{
  if (dump_file && (dump_flags & TDF_DETAILS))
    dump_candidates (where, choice.weighed);
  if (dump_enabled_p ())
    dump_printf_loc (choice.made ? MSG_OPTIMIZED_LOCATIONS
                                 : MSG_MISSED_OPTIMIZATION,
                     dump_user_location_t::from_location_t (where),
                     "loopcost: %s\n", choice.remark ().c_str ());
  if (choice.unmet_request && options.warn_unmet)
    warn_unmet (where, choice.text);
  if (!options.report.empty ())
    record (where, choice);
}

void
report_for_function (tree function, const decision &choice)
{
  tree outside = std::exchange (current_function_decl, function);
  report (get_pure_location (DECL_SOURCE_LOCATION (function)), choice);
  current_function_decl = outside;
}

void
report_function (function_record timed)
{
  this_unit.functions.push_back (std::move (timed));
}

void
register_report (const char *plugin_name)
{
  if (options.report.empty ())
    return;
  register_callback (plugin_name, PLUGIN_START_UNIT, on_start, nullptr);
  register_callback (plugin_name, PLUGIN_FINISH, write_report, nullptr);
}

} // namespace loopcost
