/* How much a loop matters.  Free of GCC's headers.  */

#ifndef LOOPCOST_PLAN_HEAT_H
#define LOOPCOST_PLAN_HEAT_H

#include <optional>

namespace loopcost
{

struct loop_heat
{
  enum class level
  {
    /* The whole function is optimised for size.  */
    for_size,
    cold,
    /* It is entered at most once in a run of the program.  */
    run_once,
    normal
  };

  level kind = level::normal;
  /* What a cycle saved on one entry is worth: 1 for a loop that is entered
     once a call, in a function of which nothing is known.  */
  double weight = 1;
  /* The part of its function's time that it takes.  */
  double share = 1;
  /* A profile or the attribute hot singles it out.  */
  bool proven = false;
  /* The mean trip count, if a profile has measured it.  */
  std::optional<double> measured_trips;
};

} // namespace loopcost

#endif
