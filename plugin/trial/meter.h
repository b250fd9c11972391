/* Prices the final instructions in a trial's child, by the source loop that
   each stands for.  Every trial of a function takes the same trip counts, so
   their figures can be subtracted.  */

#ifndef LOOPCOST_TRIAL_METER_H
#define LOOPCOST_TRIAL_METER_H

#include "gcc/rtl-loops.h"
#include "trial/watch-list.h"

namespace loopcost
{

class code_meter
{
public:
  /* Once branches are final.  */
  void note_flows (function *fun, const final_loops &loops);
  /* Once lengths are known.  */
  std::vector<tally> add_up (const watch_list &watched) const;

private:
  struct execution
  {
    int loop = 0;
    double runs = 0;
    double chance_taken = 0;
  };

  /* By the UIDs of instructions.  */
  std::unordered_map<int, execution> m_executions;
};

} // namespace loopcost

#endif
