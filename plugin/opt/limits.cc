#include "opt/limits.h"
#include "loop/hazards.h"
#include "opt/current-policy.h"
#include "opt/rewrite/initializers.h"
#include "options.h"
#include "trial/referee.h"

namespace loopcost
{
namespace
{

/* GCC's PRE takes more than linear time in a function whose loops have been
   straightened, so their number is limited.  */
constexpr unsigned most_rewrites_in_a_function = 256;
/* GCC's ivopts weighs each copy again in every loop around it.  */
constexpr unsigned deepest_rewrite = 12;

struct function_state
{
  unsigned rewrites = 0;
  bool is_changed = false;
  int64_t bytes_spent_before = code_budget.spent ();
  std::optional<referee> trials;
};
std::optional<function_state> current;

/* In the translation unit, with those that bisect turned down.  */
int64_t admitted;

bool
is_past_bisect ()
{
  return options.bisect && admitted >= *options.bisect;
}

std::optional<refusal>
check_hazard (const decision &choice, class loop *loop)
{
  std::optional<refusal> why = hazard_to_new_code (loop);
  const bool is_exempt
      = why
        && (why->waivable ? choice.is_asked
                          : choice.change.what == action::hardware_loop);
  return is_exempt ? std::nullopt : why;
}

bool
counts_as_rewrite (const decision &choice)
{
  return choice.change.what != action::hardware_loop && !choice.is_asked
         && !choice.is_needed;
}

std::optional<refusal>
check_function_limits (const decision &choice, const class loop *loop)
{
  if (!counts_as_rewrite (choice))
    return std::nullopt;
  if (loop_depth (loop) > deepest_rewrite)
    return refusal{ cause::function_limit,
                    format ("it is nested more than %u deep, where a change "
                            "would slow GCC down",
                            deepest_rewrite) };
  if (current->rewrites < most_rewrites_in_a_function)
    return std::nullopt;
  return refusal{ cause::function_limit,
                  format ("%u loops of this function have been rewritten, and "
                          "more would slow GCC down",
                          most_rewrites_in_a_function) };
}

/* The estimates share max-growth out, and the trials enforce it.  */
std::optional<refusal>
check_estimated_growth (const decision &choice, double frequency)
{
  const gain &gives = choice.change.gives;
  if (!options.max_growth
      || code_budget.affords (
          { gives.cycles * frequency, int64_t (gives.bytes) },
          *options.max_growth))
    return std::nullopt;
  return over_max_growth (*options.max_growth, int64_t (gives.bytes),
                          code_budget.spent ());
}

std::optional<refusal>
check_by_trial (decision &choice, class loop *loop,
                const loop_summary &summary)
{
  if (options.dry_run || is_past_bisect ())
    return std::nullopt;
  if (!current->trials)
    current->trials.emplace (current_policy (), current->bytes_spent_before);
  return current->trials->review (choice, loop, summary);
}

std::optional<refusal>
check (decision &choice, class loop *loop, const loop_summary &summary)
{
  std::optional<refusal> why = check_hazard (choice, loop);
  if (!why)
    why = check_function_limits (choice, loop);
  if (!why)
    why = check_estimated_growth (choice, summary.frequency ());
  return why ? why : check_by_trial (choice, loop, summary);
}

/* The function's real bytes take the place of its estimates.  */
void
on_function_end (void *, void *)
{
  if (current && current->trials)
    code_budget.correct (current->bytes_spent_before
                         + current->trials->bytes_added ());
  current.reset ();
}

} // namespace

budget code_budget;
budget table_budget;

std::optional<refusal>
hazard_to_new_code (class loop *loop)
{
  switch (hazard_around (loop))
    {
    case hazard::storage_order:
      return refusal{ cause::storage_order,
                      "the function points into an object with a reversed "
                      "scalar_storage_order or big-endian bit-fields, which "
                      "GCC could then misread" };
    case hazard::timing:
      return refusal{ cause::timing,
                      "a volatile access or asm in its nest may be there for "
                      "its timing",
                      true };
    case hazard::excess_precision:
      return refusal{ cause::excess_precision,
                      "its nest computes with excess precision, so other code "
                      "could round differently",
                      true };
    case hazard::none:
      break;
    }
  return std::nullopt;
}

bool
admit_without_trial (decision &choice)
{
  const bool is_allowed = !is_past_bisect ();
  admitted++;
  if (is_allowed)
    return true;
  choice.withdraw ({ cause::bisect, format ("transformation %" PRId64
                                            " is past bisect=%" PRId64,
                                            admitted, *options.bisect) });
  /* Someone who is bisecting knows why.  */
  choice.unmet_request = false;
  return false;
}

bool
admit (decision &choice, class loop *loop, const loop_summary &summary)
{
  if (!choice.made)
    return false;
  if (!current)
    current.emplace ();
  /* A trial's child knows no better, and has to decide as its parent will.  */
  const auto estimated_bytes = int64_t (choice.change.gives.bytes);
  if (const std::optional<refusal> why
      = choice.is_needed ? std::nullopt : check (choice, loop, summary))
    choice.withdraw (*why);
  if (!choice.made || !admit_without_trial (choice))
    return false;

  current->rewrites += counts_as_rewrite (choice);
  code_budget.spend (estimated_bytes);
  if (summary.entries_are_exact && summary.trips.is_exact)
    choice.entries_per_call = summary.entries;
  if (!options.dry_run)
    {
      current->is_changed = true;
      spell_out_initializers ();
    }
  return true;
}

void
excuse_math_call (const gimple *call)
{
  if (current->trials)
    current->trials->excuse (call);
}

bool
function_is_changed ()
{
  return current && current->is_changed;
}

void
register_limits (const char *plugin_name)
{
  register_callback (plugin_name, PLUGIN_ALL_PASSES_END, on_function_end,
                     nullptr);
}

} // namespace loopcost
