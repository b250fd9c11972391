#include "plan/nest-decisions.h"
#include "plan/nest-rules.h"

#include <algorithm>
#include <cinttypes>

namespace loopcost
{
namespace
{

std::string
describe (const table_shape &shape)
{
  if (shape.extents.empty ())
    return "a constant";
  std::string text = "a table of ";
  for (size_t i = 0; i < shape.extents.size (); i++)
    text += (i ? " x " : "") + std::to_string (shape.extents[i]);
  return text
         + format (" %u-byte entries%s", shape.element_bytes,
                   shape.new_bytes ? "" : " (shared)");
}

std::string
describe (const table_facts &tables)
{
  constexpr size_t most_listed = 4;
  std::string text;
  for (size_t i = 0; i < tables.shapes.size (); i++)
    {
      if (i == most_listed)
        return text + format (" and %zu more", tables.shapes.size () - i);
      text += (i ? ", " : "") + describe (tables.shapes[i]);
    }
  return text;
}

std::string
unrolled_text (const loop_facts &loop, const loop_plan &plan,
               const decision &choice, const policy &rules)
{
  const flattening &flat = *plan.flat;
  std::string text = format (
      "unrolled fully (%s%" PRIu64 " iterations, %.0f instructions left of "
      "%.0f): %s",
      flat.bounded ? "at most " : "", flat.trips, flat.size,
      std::max (flat.size, flat.copied_size),
      bargain (choice.cycles_saved, choice.bytes_added).c_str ());
  if (plan.frees)
    text += "; frees '" + plan.frees->name + "' from memory";
  if (choice.is_asked)
    text += ", as asked";
  if (loop.tables.obstacle == table_obstacle::none)
    text += "; weighed against a lookup that "
            + bargain (cycles_saved (loop.tables),
                       bytes_added (loop.tables, rules));
  return text;
}

/* Whether a directive is stronger than the cause REASON.  */
bool
can_be_overruled (const std::string &reason)
{
  for (const char *firm :
       { "runtime-count", "cannot-copy", "count-asked", "table-math" })
    if (reason == firm)
      return false;
  return true;
}

} // namespace

std::optional<decision>
unroll_decision (const loop_facts &loop, const loop_plan &plan,
                 const policy &rules)
{
  const unroll_request request = rules.request_for (loop.asked);
  const bool made = plan.outcome == loop_plan::fate::unrolled;
  if (!made && !plan.not_unrolled)
    return std::nullopt;
  /* The pass that makes a given number of copies has the last word.  */
  if (!made && request.kind == unroll_clause::count)
    return std::nullopt;

  decision choice;
  choice.what = action::full_unroll;
  choice.made = made;
  if (plan.flat->obstacle == unroll_obstacle::none)
    {
      choice.cycles_saved = std::max (cycles_saved (*plan.flat), 0.0);
      choice.bytes_added = bytes_added (*plan.flat, rules);
    }
  if (made)
    {
      choice.reason = !loop.flat_as_asked    ? "profitable"
                      : request.by_directive ? "asked"
                                             : "option";
      choice.is_asked = loop.flat_as_asked && request.by_directive;
      choice.text = unrolled_text (loop, plan, choice, rules);
      choice.overruled_by = "unroll(disable)";
      return choice;
    }

  choice.reason = plan.not_unrolled->reason;
  choice.unmet_request = request.kind == unroll_clause::full;
  choice.text = (choice.unmet_request ? "cannot unroll fully as asked: "
                                      : "not unrolled fully: ")
                + plan.not_unrolled->text;
  if (!choice.unmet_request && can_be_overruled (choice.reason)
      && plan.flat->obstacle != unroll_obstacle::runtime_count)
    choice.overruled_by = "unroll(full)";
  return choice;
}

std::optional<decision>
table_decision (const loop_facts &loop, const loop_plan &plan,
                const policy &rules)
{
  const table_facts &tables = loop.tables;
  const bool forced = tables.forced && rules.options.table;
  const auto &forgone = tables.with_table_math;
  const bool lacks_table_math
      = forgone && (forced || loop.heat.kind == loop_heat::level::normal);
  /* The remark on a full unroll tells what it was weighed against.  */
  if (!plan.has_tables && !lacks_table_math
      && (!plan.no_tables
          || (!forced
              && (plan.outcome != loop_plan::fate::kept
                  || tables.obstacle == table_obstacle::nothing_to_tabulate))))
    return std::nullopt;

  decision choice;
  choice.what = action::table;
  choice.made = plan.has_tables;
  choice.cycles_saved = std::max (cycles_saved (tables), 0.0);
  choice.bytes_added = bytes_added (tables, rules);
  if (choice.made)
    {
      choice.reason = forced ? "asked" : "profitable";
      choice.is_asked = forced;
      choice.text = "computed at compile time as " + describe (tables)
                    + (tables.removes_loop ? ", and the loop removed: " : ": ")
                    + bargain (choice.cycles_saved, choice.bytes_added);
      if (plan.flat->obstacle == unroll_obstacle::none)
        choice.text += "; weighed against full unrolling, which "
                       + bargain (std::max (cycles_saved (*plan.flat), 0.0),
                                  bytes_added (*plan.flat, rules));
      else if (plan.flat->obstacle == unroll_obstacle::too_large)
        choice.text += "; full unrolling would be too large";
      choice.overruled_by = "table(disable)";
      return choice;
    }

  const refusal why = lacks_table_math
                          ? library_rounding (forgone->cycles, forgone->bytes)
                          : *plan.no_tables;
  choice.reason = why.reason;
  choice.unmet_request = forced;
  choice.text
      = (forced ? "cannot make a table as asked: " : "no table: ") + why.text;
  if (lacks_table_math)
    {
      choice.cycles_saved = forgone->cycles;
      choice.bytes_added = forgone->bytes;
    }
  else if (!forced && choice.reason != "own-section"
           && (tables.obstacle == table_obstacle::none
               || tables.obstacle == table_obstacle::initialiser
               || tables.obstacle == table_obstacle::too_cheap))
    choice.overruled_by = "table(force)";
  return choice;
}

decision
follower_decision (const loop_plan &plan, const decision &leading, int line)
{
  const bool unrolled = plan.outcome == loop_plan::fate::unrolled_with_leader;
  decision choice;
  choice.what = leading.what;
  choice.made = leading.made;
  choice.reason = leading.made ? "with-outer-loop" : leading.reason;
  choice.overruled_by = leading.overruled_by;
  if (!leading.made)
    choice.text = format ("left as it is, with the loop at line %d", line);
  else if (unrolled)
    choice.text = format ("unrolled fully with the loop at line %d", line);
  else
    choice.text
        = format ("computed at compile time with the loop at line %d", line);
  return choice;
}

} // namespace loopcost
