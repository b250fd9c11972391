/* The evaluator runs a loop nest at compile time, as far as its values are
   known.  In

     for (i = 0; i < 3; i++)
       if (i != 1)
         sum += weight[i] * x[i];

   it finds that the test goes each way in turn, reads the weights, and learns
   nothing of sum.  It follows a known branch one way only, so it never meets a
   guarded division by zero; at an unknown one it follows both ways and keeps
   what they agree on.  What it reports as known holds in every execution.  So
   no branch that depends on floating point is known, since GCC may fuse or
   reorder the arithmetic behind it.

   Each loop is either stepped through, iteration by iteration, or summarised:
   walked once with nothing known about its header PHIs, so that what is still
   known holds for all of its iterations.  */

#ifndef LOOPCOST_LOOP_EVALUATOR_EVALUATOR_H
#define LOOPCOST_LOOP_EVALUATOR_EVALUATOR_H

#include "loop/evaluator/value.h"
#include "loop/floating-point.h"
#include "loop/forest.h"

namespace loopcost
{

/* Steers an evaluation and collects what it needs.  A weight is the expected
   number of executions for one entry into the root.  */
class observer
{
public:
  virtual ~observer () = default;

  virtual bool steps_through (const class loop *loop) const = 0;
  /* A statement that is not wanted yields an unknown value.  */
  virtual bool
  wants (gimple *) const
  {
    return true;
  }

  virtual void
  entered (const class loop *, double /*weight*/)
  {
  }
  /* STMT was folded away, or has to stay.  Returns an origin for its result in
     the second case.  */
  virtual unsigned executed (gimple *stmt, bool folded, double weight) = 0;
  /* The origin for a value that was folded, but is doubtful.  */
  virtual unsigned
  origin_of_doubt () const
  {
    return 0;
  }
  /* An unknown value met another at a PHI.  Returns an origin for both.  */
  virtual unsigned
  merged (const value &, const value &)
  {
    return 0;
  }
  /* BLOCK has run.  Returning false abandons the evaluation.  */
  virtual bool finished (basic_block block, double weight) = 0;
};

class evaluator
{
public:
  enum class outcome
  {
    complete,
    abandoned,
    /* A loop to be stepped through turned out to have no known end.  */
    uncounted,
    out_of_steps
  };

  evaluator (const loop_forest &forest, const local_constants &locals,
             const float_dependence &floats);

  /* Evaluate the orderly loop ROOT in at most STEPS, and at most what the
     function has left.  */
  outcome run (const class loop *root, observer &watcher, uint64_t steps);

  /* During a run, the present values; after it, those that ROOT leaves.  */
  const environment &
  values () const
  {
    return m_values;
  }
  /* The number of the present iteration of LOOP.  */
  uint64_t
  iteration (const class loop *loop) const
  {
    return m_loops[loop->num].iteration;
  }

  /* The most iterations that are run with no exit test known.  A larger bound
     tends to come from the counter's type, and is no count at all.  */
  static constexpr uint64_t largest_bound = 126;

  /* Enough for the largest table that the default limits allow.  */
  static constexpr uint64_t steps_for_a_nest = 16'000'000;

private:
  struct loop_state
  {
    uint64_t iteration = 0;
    double entry_weight = 0;
    bool stepped = false;
    /* An exit could have been taken since the loop was entered.  */
    bool may_have_left = false;
    /* In the present iteration.  */
    bool exit_was_decided = false;
  };

  /* The edges that have reached a block since it last ran.  */
  struct inflow
  {
    bool reached = false;
    double weight = 0;
  };

  bool run_loop (const class loop *loop);
  bool step_through (const class loop *loop);
  bool summarise (const class loop *loop);
  bool run_iteration (const class loop *loop);
  bool run_block (basic_block block);
  bool run_statement (gimple *stmt, double weight);
  std::optional<value> compute (gimple *stmt);
  bool has_a_small_bound (const class loop *loop) const;
  edge decide_branch (basic_block block) const;
  void follow (edge taken, double weight);
  void feed_phis (edge taken, bool first);
  void forget (const class loop *loop);
  bool spend (uint64_t steps);

  const loop_forest &m_forest;
  const float_dependence &m_floats;
  environment m_values;
  /* By SSA version: what a PHI will be when its block next runs.  */
  std::vector<value> m_incoming;
  std::vector<inflow> m_inflow;
  std::vector<loop_state> m_loops;

  const class loop *m_root = nullptr;
  observer *m_watcher = nullptr;
  bool m_uncounted = false;
  /* Until the first doubtful value, operands need not be checked for one.  */
  bool m_has_doubts = false;
  uint64_t m_steps_left = 0;
  uint64_t m_function_steps_left;
};

} // namespace loopcost

#endif
