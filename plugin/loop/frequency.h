/* How often the loops of the current function are entered, in a million cycles
   of the program.

   A profile gives the true counts.  Without one, a function is taken to be
   called until it has used a fixed part of that time, so one that takes long
   is called less often, and a loop matters by its share of its function.
   Hot code is taken to run as often as makes it worth what the user says.  */

#ifndef LOOPCOST_LOOP_FREQUENCY_H
#define LOOPCOST_LOOP_FREQUENCY_H

#include "loop/flows.h"
#include "loop/trips.h"

namespace loopcost
{

class frequencies
{
public:
  /* CYCLES_OF prices one run of a block.  */
  frequencies (const core &target,
               const std::function<double (basic_block)> &cycles_of);

  loop_summary summary_of (class loop *loop) const;

private:
  bool entries_are_exact (class loop *loop) const;
  void apply_heat (class loop *scope, loop_summary &summary) const;

  /* By loop number.  A time includes the loops inside.  */
  std::vector<trip_count> m_trips;
  std::vector<double> m_times;
  const flows m_flows;
  const double m_byte_price;
  double m_calls = 0;
  double m_call_interval = 0;
};

} // namespace loopcost

#endif
