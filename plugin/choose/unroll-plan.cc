#include "choose/unroll-plan.h"
#include "choose/chooser.h"

#include <algorithm>
#include <cinttypes>

namespace loopcost
{
namespace
{

constexpr double smallest_loop = 3;
/* The comparison and the branch, which the copies share.  */
constexpr double shared_size = 2;
constexpr unsigned default_runtime_count = 8;
/* The most copies that GCC's own pragma can ask for.  */
constexpr uint64_t largest_count = 65534;

class count_planner
{
public:
  count_planner (const unroll_facts &facts, const policy &rules)
      : m_facts (facts), m_rules (rules),
        m_request (rules.request_for (facts.asked)),
        m_threshold (rules.partial_threshold (m_request)),
        m_mode (facts.trips ? rules.options.unroll_partial
                            : rules.options.unroll_runtime)
  {
  }

  std::vector<decision> run () const;

private:
  std::optional<refusal> forbid () const;
  std::optional<refusal> forbid_unasked () const;
  std::vector<decision> choose_among (unsigned most) const;
  refusal too_large (uint64_t count) const;
  uint64_t preferred_count () const;
  uint64_t fitting_count (uint64_t count) const;
  candidate by (unsigned count) const;
  decision accept (const candidate &change) const;
  decision refuse (const refusal &why, const candidate &change) const;

  bool
  fits (uint64_t count) const
  {
    return unrolled_size (m_facts.size (), count) <= m_threshold;
  }
  /* Neither the user nor stress has taken the choice of profit away.  */
  bool
  is_automatic () const
  {
    return m_request.kind == unroll_clause::none
           && m_mode == switch_mode::automatic && !m_rules.options.stress;
  }

  const unroll_facts &m_facts;
  const policy &m_rules;
  const unroll_request m_request;
  const double m_threshold;
  const switch_mode m_mode;
};

std::vector<decision>
count_planner::run () const
{
  if (const std::optional<refusal> why = forbid ())
    return { refuse (*why, by (0)) };
  const uint64_t wanted
      = std::min (preferred_count (), m_facts.trips.value_or (largest_count));
  /* The user is owed this count or an explanation, never another count.  */
  if (m_request.kind == unroll_clause::count && m_request.by_directive)
    return { fits (wanted) ? accept (by (std::max<uint64_t> (wanted, 1)))
                           : refuse (too_large (wanted), by (0)) };

  const uint64_t count = fitting_count (wanted);
  if (count < 2)
    return { refuse (fits (2) ? refusal{ cause::count_limit,
                                         "the count would be less than 2" }
                              : too_large (2),
                     by (0)) };
  if (!is_automatic ())
    return { accept (by (count)) };
  return choose_among (wanted);
}

/* The powers of two up to MOST, and the divisors of a constant count.  */
std::vector<decision>
count_planner::choose_among (unsigned most) const
{
  std::vector<candidate> all;
  for (unsigned count = 2; count <= most && fits (count); count++)
    if (!(count & (count - 1))
        || (m_facts.trips && *m_facts.trips % count == 0))
      all.push_back (by (count));
  all = frontier (all, m_facts.summary.frequency (), m_rules);

  std::vector<decision> plans;
  for (const candidate &change : all)
    if (change.profit > 0)
      plans.push_back (accept (change));
  if (plans.empty ())
    {
      refusal why = explain_loss (all[0].gives, m_facts.summary, m_rules);
      why.text += format (", by a count of %u", all[0].count);
      plans.push_back (refuse (why, all[0]));
    }
  for (decision &plan : plans)
    plan.weighed = all;
  return plans;
}

std::optional<refusal>
count_planner::forbid () const
{
  if (!m_facts.obstacle.empty ())
    return refusal{ cause::cannot_copy, m_facts.obstacle };
  if (m_request.kind != unroll_clause::none)
    return std::nullopt;
  const char *option = m_facts.trips ? "unroll-partial" : "unroll-runtime";
  if (m_rules.unrolling_forbidden)
    return refusal{ cause::disabled, "-fno-unroll-loops is in force" };
  if (m_mode == switch_mode::off)
    return refusal{ cause::disabled, format ("%s is off", option) };
  if (!m_facts.hazard.empty ())
    return refusal{ cause::hazard, m_facts.hazard };
  return m_rules.options.stress ? std::nullopt : forbid_unasked ();
}

std::optional<refusal>
count_planner::forbid_unasked () const
{
  if (is_automatic () && m_rules.for_size)
    return refusal{ cause::for_size, "the function is optimised for size" };
  if (m_facts.summary.kind == loop_summary::level::cold)
    return refusal{ cause::cold, "the loop is cold" };
  if (is_automatic () && m_rules.gcc_unrolls)
    return refusal{ cause::left_to_gcc, "GCC's own unroller is switched on" };
  if (is_automatic () && m_facts.vectorized)
    return refusal{ cause::vectorizes, "it has been vectorised" };
  if (m_facts.calls_dominate)
    return refusal{ cause::calls, "most of its time goes into calls" };
  if (m_facts.trips)
    return std::nullopt;

  if (!m_facts.count_cost)
    return refusal{ cause::uncounted, "its trip count cannot be computed" };
  const int64_t budget = m_rules.expansion_budget ();
  if (*m_facts.count_cost > double (budget))
    return refusal{ cause::expansion_budget,
                    format ("its trip count costs %.0f operations, over "
                            "expansion-budget=%" PRId64,
                            *m_facts.count_cost, budget) };
  if (m_facts.max_trips && *m_facts.max_trips <= default_runtime_count)
    return refusal{ cause::short_run,
                    format ("it runs at most %" PRIu64 " times",
                            *m_facts.max_trips) };
  return std::nullopt;
}

refusal
count_planner::too_large (uint64_t count) const
{
  return { cause::count_too_large,
           format ("the count is too large: %" PRIu64 " copies take %.0f "
                   "instructions, over the threshold of %.0f",
                   count, unrolled_size (m_facts.size (), count),
                   m_threshold) };
}

uint64_t
count_planner::preferred_count () const
{
  if (m_request.kind == unroll_clause::count)
    return m_request.count;
  const core &target = m_rules.target;
  uint64_t count = m_facts.trips.value_or (default_runtime_count);
  if (target.unroll_count && (is_automatic () || !m_facts.trips))
    count = target.unroll_count;
  /* A single group would be a full unroll, which has been weighed.  */
  if (m_facts.trips)
    count = std::min (count, *m_facts.trips / 2);
  const bool capped = !m_facts.trips || m_mode == switch_mode::automatic;
  return std::min<uint64_t> (
      count, m_rules.options.unroll_max_count.value_or (
                 capped ? target.unroll_max_count : largest_count));
}

/* The largest divisor of the trip count that fits, or else a power of two.  */
uint64_t
count_planner::fitting_count (uint64_t count) const
{
  if (m_request.kind == unroll_clause::count && fits (count))
    return count;
  const double room
      = (m_threshold - shared_size)
        / (std::max (m_facts.size (), smallest_loop) - shared_size);
  count = std::min (count, uint64_t (std::max (room, 0.0)));
  if (m_facts.trips)
    {
      for (uint64_t divisor = count; divisor >= 2; divisor--)
        if (*m_facts.trips % divisor == 0)
          return divisor;
      count = std::min<uint64_t> (count, default_runtime_count);
    }
  while (count & (count - 1))
    count &= count - 1;
  return count;
}

/* A COUNT of 0 stands for no count at all.  */
candidate
count_planner::by (unsigned count) const
{
  return { m_facts.trips ? action::partial_unroll : action::runtime_unroll,
           count ? estimate_unrolling (m_facts, count, m_rules.target)
                 : gain (),
           count };
}

decision
count_planner::accept (const candidate &change) const
{
  const unroll_ending ending = ending_for (m_facts, change.count);
  std::string how = "each copy keeps its exit test";
  if (m_facts.trips && *m_facts.trips % change.count != 0)
    how = format ("%" PRIu64 " iterations, with a remainder of %" PRIu64,
                  *m_facts.trips, *m_facts.trips % change.count);
  else if (m_facts.trips)
    how = format ("%" PRIu64 " iterations", *m_facts.trips);
  else if (ending == unroll_ending::known_copy)
    how = "the trip count is a multiple of that";
  else if (ending == unroll_ending::remainder_loop)
    how = "run-time trip count, with a remainder loop";

  decision choice;
  choice.change = change;
  choice.made = true;
  choice.is_asked = m_request.by_directive;
  choice.reason = choice.is_asked   ? cause::asked
                  : is_automatic () ? cause::profitable
                                    : cause::option;
  choice.text
      = format ("unrolled by %u%s (%s)", change.count,
                m_facts.vectorized ? " after vectorising" : "", how.c_str ());
  choice.afterword = m_request.kind == unroll_clause::none ? "" : ", as asked";
  choice.overruled_by = "unroll(disable)";
  return choice;
}

decision
count_planner::refuse (const refusal &why, const candidate &change) const
{
  decision choice;
  choice.change = change;
  choice.unmet_request = m_request.by_directive;
  choice.decline (m_request.by_directive ? "cannot unroll as asked: "
                  : m_facts.trips        ? "not unrolled in part: "
                                         : "not unrolled at run time: ",
                  why);
  if (!m_request.by_directive && m_facts.obstacle.empty ())
    choice.overruled_by = format ("unroll(%u)", std::max (change.count, 2U));
  return choice;
}

} // namespace

double
unrolled_size (double size, uint64_t count)
{
  return (std::max (size, smallest_loop) - shared_size) * double (count)
         + shared_size;
}

std::vector<decision>
plan_unroll_count (const unroll_facts &facts, const policy &rules)
{
  return count_planner (facts, rules).run ();
}

std::optional<candidate>
forecast_count (const unroll_facts &facts, const policy &rules)
{
  const decision best = plan_unroll_count (facts, rules)[0];
  if (!rules.options.unroll || !best.made || best.reason != cause::profitable)
    return std::nullopt;
  return best.change;
}

} // namespace loopcost
