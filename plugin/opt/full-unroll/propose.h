/* Full unrolling.  In the copies of a loop with a constant count, all that
   follows from the counter folds away, and with it often most of the work:

     for (i = 0; i < 3; i++)              sum += x[0] << 1;
       sum += x[i * 2 % 3] << turn[i];    sum += x[2] << 5;
                                          sum += x[1] << 9;

   This file estimates what would be left, by running the loop through the
   evaluator.  */

#ifndef LOOPCOST_OPT_FULL_UNROLL_PROPOSE_H
#define LOOPCOST_OPT_FULL_UNROLL_PROPOSE_H

#include "choose/nest-facts.h"
#include "choose/policy.h"
#include "loop/evaluator/known-values.h"
#include "opt/full-unroll/trace.h"

namespace loopcost
{

/* The planner's numbers for GCC's loop numbers and for local arrays.  */
struct numbering
{
  std::unordered_map<int, size_t> loops;
  std::unordered_map<tree, size_t> arrays;
};

class unroll_estimator
{
public:
  unroll_estimator (const loop_forest &forest, const known_values &known,
                    evaluator &machine, cost_model &costs, const policy &rules,
                    const numbering &numbers)
      : m_forest (forest), m_known (known), m_machine (machine),
        m_costs (costs), m_rules (rules), m_numbers (numbers)
  {
  }

  /* LOOP with every loop inside it whose count is then known, after tables
     have removed GONE and taken over LOOKED_UP.  */
  unrolled_nest whole_nest (class loop *loop, const statement_set &gone = {},
                            const statement_set &looked_up = {}) const;
  /* LOOP with only those that ask to be unrolled fully; nothing unless LOOP
     does itself.  */
  std::optional<unrolled_nest> as_asked (class loop *loop) const;

private:
  unrolled_nest estimate (class loop *root, trace_setting setting,
                          bool asked) const;
  void choose_inner_loops (class loop *loop, class loop *root, bool asked,
                           trace_setting &setting) const;
  double speedup_of (class loop *loop, const statement_set &gone) const;
  double peeled_size (class loop *loop, const unroll_trace &trace) const;
  void describe (class loop *root, const unroll_trace &trace,
                 unrolled_nest &full) const;
  uint64_t trips_of (class loop *loop, const unroll_trace &trace) const;

  const loop_forest &m_forest;
  const known_values &m_known;
  evaluator &m_machine;
  cost_model &m_costs;
  const policy &m_rules;
  const numbering &m_numbers;
};

} // namespace loopcost

#endif
