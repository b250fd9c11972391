#include "choose/nest-decisions.h"
#include "choose/nest-rules.h"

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

/* Whether a directive is stronger than REASON.  */
bool
can_be_overruled (cause reason)
{
  return reason != cause::runtime_count && reason != cause::cannot_copy
         && reason != cause::count_asked && reason != cause::table_math;
}

void
describe_unrolled (const loop_facts &loop, const loop_plan &plan,
                   const policy &rules, decision &choice)
{
  const unrolled_nest &full = *plan.full;
  choice.text = format ("unrolled fully (%s%" PRIu64 " iterations, %.0f "
                        "instructions left of %.0f)",
                        full.bounded ? "at most " : "", full.trips, full.size,
                        std::max (full.size, full.copied_size));
  if (plan.frees)
    choice.afterword += "; frees '" + plan.frees->name + "' from memory";
  if (choice.is_asked)
    choice.afterword += ", as asked";
  if (loop.tables.obstacle == table_obstacle::none)
    choice.afterword += "; weighed against a lookup that "
                        + describe_gain (gain_of (loop.tables, rules));
}

void
describe_tables (const table_facts &tables, const unrolled_nest &full,
                 const policy &rules, decision &choice)
{
  choice.text = "computed at compile time as " + describe (tables)
                + (tables.removes_loop ? ", and the loop removed" : "");
  if (full.obstacle == unroll_obstacle::none)
    choice.afterword = "; weighed against full unrolling, which "
                       + describe_gain (gain_of (full, rules));
  else if (full.obstacle == unroll_obstacle::too_large)
    choice.afterword = "; full unrolling would be too large";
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
  choice.made = made;
  choice.weighed = plan.weighed;
  if (plan.full->obstacle == unroll_obstacle::none)
    choice.change.gives = gain_of (*plan.full, rules);
  if (made)
    {
      choice.is_asked = loop.full_as_asked && request.by_directive;
      choice.reason = choice.is_asked  ? cause::asked
                      : plan.is_forced ? cause::option
                                       : cause::profitable;
      choice.is_joint = plan.frees;
      describe_unrolled (loop, plan, rules, choice);
      choice.overruled_by = "unroll(disable)";
      return choice;
    }

  choice.unmet_request = request.kind == unroll_clause::full;
  choice.decline (choice.unmet_request ? "cannot unroll fully as asked: "
                                       : "not unrolled fully: ",
                  *plan.not_unrolled);
  if (!choice.unmet_request && can_be_overruled (choice.reason)
      && plan.full->obstacle != unroll_obstacle::runtime_count)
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
      = forgone
        && (forced || (loop.summary.frequency () > 0 && !rules.for_size));
  /* The remark on a full unroll tells what it was weighed against.  */
  if (!plan.has_tables && !lacks_table_math
      && (!plan.no_tables
          || (!forced
              && (plan.outcome != loop_plan::fate::kept
                  || tables.obstacle == table_obstacle::nothing_to_tabulate))))
    return std::nullopt;

  decision choice;
  choice.change = { action::table, gain_of (tables, rules) };
  choice.data_bytes = table_bytes (tables);
  choice.made = plan.has_tables;
  if (choice.made)
    {
      choice.reason = forced                 ? cause::asked
                      : rules.options.stress ? cause::option
                                             : cause::profitable;
      choice.is_asked = forced;
      describe_tables (tables, *plan.full, rules, choice);
      choice.overruled_by = "table(disable)";
      return choice;
    }

  choice.unmet_request = forced;
  choice.decline (forced ? "cannot make a table as asked: " : "no table: ",
                  lacks_table_math ? library_rounding (*forgone)
                                   : *plan.no_tables);
  if (lacks_table_math)
    choice.change.gives = *forgone;
  else if (!forced && choice.reason != cause::own_section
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
  choice.change.what = leading.change.what;
  choice.made = leading.made;
  choice.reason = leading.made ? cause::with_outer_loop : leading.reason;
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
