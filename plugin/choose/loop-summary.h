/* How long and how often a loop runs: all that its changes are priced by.
   Free of GCC's headers.  */

#ifndef LOOPCOST_CHOOSE_LOOP_SUMMARY_H
#define LOOPCOST_CHOOSE_LOOP_SUMMARY_H

#include <cstdint>
#include <optional>
#include <vector>

namespace loopcost
{

/* The iterations of one entry into a loop, as a distribution.  */
class trip_count
{
public:
  static trip_count exactly (uint64_t trips);
  /* A profile gives only the MEAN.  */
  static trip_count measured (double mean, uint64_t bound = UINT64_MAX);
  /* For a loop that is unlikely to run past LONGEST, and cannot pass BOUND. */
  static trip_count guessed (double longest = 256,
                             uint64_t bound = UINT64_MAX);

  /* The mean of OF (trips).  */
  template <typename function>
  double
  average (function of) const
  {
    double sum = 0;
    for (const uint64_t trips : m_outcomes)
      sum += double (of (trips));
    return sum / double (m_outcomes.size ());
  }

  /* The whole groups of SIZE iterations, in the entries that have one.  */
  trip_count in_groups_of (unsigned size) const;

  /* Each iteration counted as so many COPIES.  */
  trip_count
  times (unsigned copies) const
  {
    trip_count more = *this;
    for (uint64_t &trips : more.m_outcomes)
      trips *= copies;
    return more;
  }

  double mean () const;
  uint64_t longest () const;

  /* Every entry runs equally long.  */
  bool is_exact = false;

private:
  /* In rising order, and all equally likely.  */
  std::vector<uint64_t> m_outcomes{ 1 };
};

struct loop_summary
{
  enum class level
  {
    cold,
    /* It is entered at most once in a run of the program.  */
    run_once,
    normal
  };

  trip_count trips = trip_count::guessed ();
  level kind = level::normal;
  /* Entries for one call of its function, and whether that is certain.  */
  double entries = 1;
  bool entries_are_exact = false;
  /* Calls of that function in a million cycles of the program.  */
  double calls = 1;
  /* The part of its function's time that it takes.  */
  double share = 1;

  /* That time in one call, and the time from one call to the next if CALLS has
     been guessed from it; otherwise 0.  */
  double cycles = 0;
  double call_interval = 0;

  /* The same loop, now that one entry is known to take so many cycles.  */
  loop_summary taking (double cycles_of_entry) const;

  /* Entries in a million cycles.  */
  double
  frequency () const
  {
    return kind == level::normal ? calls * entries : 0;
  }
};

} // namespace loopcost

#endif
