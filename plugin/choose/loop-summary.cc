#include "choose/loop-summary.h"

#include <algorithm>
#include <cmath>

namespace loopcost
{

trip_count
trip_count::exactly (uint64_t trips)
{
  trip_count count;
  count.m_outcomes = { trips };
  count.is_exact = true;
  return count;
}

/* Runs of unequal length, so that no count seems to divide them all.  */
trip_count
trip_count::measured (double mean, uint64_t bound)
{
  trip_count count;
  count.m_outcomes.clear ();
  for (const double part : { 0.7, 0.9, 1.1, 1.3 })
    count.m_outcomes.push_back (std::min<uint64_t> (
        std::max (std::llround (part * mean), 1LL), bound));
  return count;
}

/* Counts are spread evenly over the orders of magnitude.  */
trip_count
trip_count::guessed (double longest, uint64_t bound)
{
  trip_count count;
  count.m_outcomes.clear ();
  for (const uint64_t trips :
       { 1, 2, 3, 4, 7, 10, 16, 25, 40, 64, 102, 160, 255, 400, 640, 1023 })
    if (double (trips) <= std::max (longest, 8.0))
      count.m_outcomes.push_back (std::min (trips, bound));
  return count;
}

trip_count
trip_count::in_groups_of (unsigned size) const
{
  trip_count groups = *this;
  groups.m_outcomes.clear ();
  for (const uint64_t trips : m_outcomes)
    if (trips >= size)
      groups.m_outcomes.push_back (trips / size);
  return groups.m_outcomes.empty () ? trip_count () : groups;
}

double
trip_count::mean () const
{
  return average ([] (uint64_t trips) { return trips; });
}

uint64_t
trip_count::longest () const
{
  return m_outcomes.back ();
}

loop_summary
loop_summary::taking (double cycles_of_entry) const
{
  loop_summary corrected = *this;
  corrected.cycles = entries * cycles_of_entry;
  if (call_interval > 0)
    {
      corrected.call_interval += corrected.cycles - cycles;
      corrected.calls *= call_interval / corrected.call_interval;
    }
  return corrected;
}

} // namespace loopcost
