#include "plan/unroll-count.h"

#include <algorithm>
#include <cinttypes>
#include <cmath>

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

/* For a loop of which nothing better is known.  */
constexpr double guessed_trips = 32;
/* Splitting the count and choosing between the two loops.  */
constexpr double remainder_set_up = 7;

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

  unroll_plan run ();

private:
  std::optional<refusal> choose ();
  std::optional<refusal> forbid_unasked () const;
  std::optional<refusal> forbid_unprofitable () const;
  std::optional<refusal> too_large (uint64_t count) const;
  uint64_t preferred_count () const;
  uint64_t fitting_count (uint64_t count) const;
  unroll_ending ending () const;
  void estimate ();
  std::string describe () const;

  bool
  fits (uint64_t count) const
  {
    return unrolled_size (m_facts.size, count) <= m_threshold;
  }
  /* Neither the user nor stress has taken the choice of profit away.  */
  bool
  is_automatic () const
  {
    return m_request.kind == unroll_clause::none
           && m_mode == switch_mode::automatic && !m_rules.options.stress;
  }
  double
  back_edge_cycles () const
  {
    return m_facts.back_edge_is_free ? m_rules.target.free_back_edge_cycles
                                     : m_rules.target.back_edge_cycles;
  }
  double
  expected_trips () const
  {
    if (m_facts.trips)
      return double (*m_facts.trips);
    return m_facts.heat.measured_trips.value_or (std::min (
        guessed_trips, double (m_facts.max_trips.value_or (UINT64_MAX)) / 2));
  }

  const unroll_facts &m_facts;
  const policy &m_rules;
  const unroll_request m_request;
  const double m_threshold;
  const switch_mode m_mode;
  unroll_plan m_plan;
};

unroll_plan
count_planner::run ()
{
  decision &choice = m_plan.choice;
  choice.what
      = m_facts.trips ? action::partial_unroll : action::runtime_unroll;
  const std::optional<refusal> why = choose ();
  choice.made = !why;
  if (choice.made)
    {
      choice.reason = m_request.by_directive ? "asked"
                      : is_automatic ()      ? "profitable"
                                             : "option";
      choice.is_asked = m_request.by_directive;
      choice.text = describe ();
      choice.overruled_by = "unroll(disable)";
      return m_plan;
    }

  choice.reason = why->reason;
  choice.unmet_request = m_request.by_directive;
  if (m_request.by_directive)
    choice.text = "cannot unroll as asked: " + why->text;
  else
    choice.text = (m_facts.trips ? "not unrolled in part: "
                                 : "not unrolled at run time: ")
                  + why->text;
  if (!m_request.by_directive && m_facts.obstacle.empty ())
    choice.overruled_by = format ("unroll(%u)", std::max (m_plan.count, 2U));
  m_plan.count = 1;
  return m_plan;
}

std::optional<refusal>
count_planner::choose ()
{
  if (!m_facts.obstacle.empty ())
    return refusal{ "cannot-copy", m_facts.obstacle };
  if (m_request.kind == unroll_clause::none)
    if (std::optional<refusal> why = forbid_unasked ())
      return why;

  uint64_t count
      = std::min (preferred_count (), m_facts.trips.value_or (largest_count));
  if (m_request.kind == unroll_clause::count && m_request.by_directive)
    {
      /* The user is owed this count or an explanation, never another count. */
      if (!fits (count))
        return too_large (count);
    }
  else
    {
      count = fitting_count (count);
      if (count < 2)
        return fits (2)
                   ? refusal{ "count-limit", "the count would be less than 2" }
                   : too_large (2);
    }

  m_plan.count = unsigned (std::max<uint64_t> (count, 1));
  m_plan.ending = ending ();
  estimate ();
  return is_automatic () ? forbid_unprofitable () : std::nullopt;
}

std::optional<refusal>
count_planner::forbid_unasked () const
{
  const char *option = m_facts.trips ? "unroll-partial" : "unroll-runtime";
  if (m_rules.unrolling_forbidden)
    return refusal{ "disabled", "-fno-unroll-loops is in force" };
  if (m_mode == switch_mode::off)
    return refusal{ "disabled", format ("%s is off", option) };
  if (!m_facts.hazard.empty ())
    return refusal{ "hazard", m_facts.hazard };
  if (m_rules.options.stress)
    return std::nullopt;
  if (m_rules.for_size && m_mode == switch_mode::automatic)
    return refusal{ "for-size", "the function is optimised for size" };
  if (m_facts.heat.kind == loop_heat::level::cold)
    return too_cold (m_facts.heat);
  if (m_facts.vectorized && m_mode == switch_mode::automatic)
    return refusal{ "vectorizes", "it has been vectorised" };
  if (m_facts.calls_dominate)
    return refusal{ "calls", "most of its time goes into calls" };
  if (m_facts.trips)
    return std::nullopt;

  if (!m_facts.count_cost)
    return refusal{ "uncounted", "its trip count cannot be computed" };
  const int64_t budget = m_rules.expansion_budget ();
  if (*m_facts.count_cost > double (budget))
    return refusal{ "expansion-budget",
                    format ("its trip count costs %.0f operations, over "
                            "expansion-budget=%" PRId64,
                            *m_facts.count_cost, budget) };
  if (m_facts.max_trips && *m_facts.max_trips <= 2 * default_runtime_count)
    return refusal{ "short-run", format ("it runs at most %" PRIu64 " times",
                                         *m_facts.max_trips) };
  return std::nullopt;
}

std::optional<refusal>
count_planner::forbid_unprofitable () const
{
  const decision &choice = m_plan.choice;
  if (std::optional<refusal> why = too_cold (m_facts.heat))
    return why;
  if (m_rules.gcc_unrolls)
    return refusal{ "left-to-gcc", "GCC's own unroller is switched on" };
  if (m_facts.other_exits && m_rules.target.out_of_order
      && !m_facts.heat.measured_trips)
    return refusal{ "short-run", "it may well leave early" };
  if (!m_facts.trips && expected_trips () < 2 * m_plan.count)
    return refusal{ "short-run",
                    format ("it runs about %.0f times", expected_trips ()) };

  const tuning &target = m_rules.target;
  const double rolled
      = expected_trips () * (m_facts.cycles + back_edge_cycles ());
  if (choice.cycles_saved < target.partial_unroll_min_gain * rolled
      || m_rules.profit (choice.cycles_saved, m_facts.heat.weight,
                         double (choice.bytes_added))
             <= 0)
    return refusal{
      "unprofitable",
      format ("not worth it: of %.0f cycles, a count of %u %s", rolled,
              m_plan.count,
              bargain (choice.cycles_saved, choice.bytes_added).c_str ())
    };
  /* A core that runs out of order hides much of what is saved.  */
  const double felt = target.out_of_order ? 0.6 : 1;
  return m_rules.out_of_proportion (felt * choice.cycles_saved / rolled,
                                    double (choice.bytes_added), m_facts.heat);
}

std::optional<refusal>
count_planner::too_large (uint64_t count) const
{
  return refusal{ "count-too-large",
                  format ("the count is too large: %" PRIu64 " copies take "
                          "%.0f instructions, over the threshold of %.0f",
                          count, unrolled_size (m_facts.size, count),
                          m_threshold) };
}

uint64_t
count_planner::preferred_count () const
{
  if (m_request.kind == unroll_clause::count)
    return m_request.count;
  const tuning &target = m_rules.target;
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
  const double room = (m_threshold - shared_size)
                      / (std::max (m_facts.size, smallest_loop) - shared_size);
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

unroll_ending
count_planner::ending () const
{
  if (m_facts.trips)
    {
      /* A hardware loop can only end at its bottom.  */
      const bool ends_midway = *m_facts.trips % m_plan.count != 0;
      return ends_midway && m_facts.back_edge_is_free && m_facts.count_cost
                 ? unroll_ending::remainder_loop
                 : unroll_ending::known_copy;
    }
  if (m_facts.trip_multiple % m_plan.count == 0)
    return unroll_ending::known_copy;
  return m_facts.count_cost ? unroll_ending::remainder_loop
                            : unroll_ending::every_copy_tests;
}

void
count_planner::estimate ()
{
  const tuning &target = m_rules.target;
  const double count = m_plan.count;
  double size = unrolled_size (m_facts.size, m_plan.count) - m_facts.size;
  double groups = expected_trips () / count;
  double set_up = 0;
  if (m_plan.ending == unroll_ending::remainder_loop)
    {
      set_up = remainder_set_up + m_facts.count_cost.value_or (0);
      size += m_facts.size + set_up;
      groups = std::max (groups - 0.5, 0.0);
    }
  else if (m_plan.ending == unroll_ending::every_copy_tests)
    groups = 0;

  double saving = back_edge_cycles ();
  /* A core that runs out of order hides the back edge behind a recurrence, and
     behind the branches that it mispredicts.  */
  if (target.out_of_order
      && (m_facts.branches > 1
          || 2 * m_facts.recurrence_cycles > m_facts.cycles))
    saving /= 2;
  m_plan.choice.cycles_saved
      = std::max (groups * (count - 1) * saving - set_up, 0.0);
  m_plan.choice.bytes_added = m_rules.bytes_for (size);
}

std::string
count_planner::describe () const
{
  std::string how;
  if (m_facts.trips && *m_facts.trips % m_plan.count != 0)
    how = format ("%" PRIu64 " iterations, with a remainder of %" PRIu64,
                  *m_facts.trips, *m_facts.trips % m_plan.count);
  else if (m_facts.trips)
    how = format ("%" PRIu64 " iterations", *m_facts.trips);
  else if (m_plan.ending == unroll_ending::known_copy)
    how = "the trip count is a multiple of that";
  else if (m_plan.ending == unroll_ending::remainder_loop)
    how = "run-time trip count, with a remainder loop";
  else
    how = "each copy keeps its exit test";
  const decision &choice = m_plan.choice;
  return format ("unrolled by %u%s (%s): %s%s", m_plan.count,
                 m_facts.vectorized ? " after vectorising" : "", how.c_str (),
                 bargain (choice.cycles_saved, choice.bytes_added).c_str (),
                 m_request.kind == unroll_clause::none ? "" : ", as asked");
}

} // namespace

double
unrolled_size (double size, uint64_t count)
{
  return (std::max (size, smallest_loop) - shared_size) * double (count)
         + shared_size;
}

unroll_plan
plan_unroll_count (const unroll_facts &facts, const policy &rules)
{
  return count_planner (facts, rules).run ();
}

} // namespace loopcost
