/* Prices a function's final instructions, by the source loop that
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
  struct execution
  {
    /* The first number of its loop, and the number among the final loops.  */
    int loop = 0;
    int final_loop = 0;
    /* In one call.  */
    double runs = 0;
    double chance_taken = 0;
  };
  using visitor
      = std::function<void (rtx_insn *, const execution &, double cycles)>;

  /* Before blocks are laid out, and again once branches are final.  Returns
     whether the executions now go by these LOOPS.  */
  bool note_flows (function *fun, const final_loops &loops);
  /* These two once lengths are known.  The cycles are those of one call.  */
  void for_each_instruction (const visitor &visit) const;
  std::vector<tally> add_up (const watch_list &watched) const;

private:
  void keep_flows (function *fun);

  /* By the UIDs of instructions.  */
  std::unordered_map<int, execution> m_executions;
};

} // namespace loopcost

#endif
