/* Runs a loop through the evaluator to see what would be left of it if it were
   unrolled fully.  A copy of a statement is paid for only if it does not fold
   and something with an effect needs it, so in

     sum += weight[i] * x[i];

   a zero weight takes the load of x[i] with it.  */

#ifndef LOOPCOST_OPT_FULL_UNROLL_TRACE_H
#define LOOPCOST_OPT_FULL_UNROLL_TRACE_H

#include "loop/evaluator/evaluator.h"
#include "opt/vectorize/propose.h"

namespace loopcost
{

/* What is assumed of the nest.  */
struct trace_setting
{
  /* By loop number, the loops to unroll, with their vector speed-up.  */
  std::map<int, double> unrolled;
  /* Statements that tables remove, and those that become their lookups.  */
  statement_set gone;
  statement_set looked_up;
  /* Give up past these sizes, before and after folding.  */
  double max_copied_size = 0;
  double max_size = 0;
};

struct unroll_trace
{
  evaluator::outcome outcome = evaluator::outcome::abandoned;
  double copied_size = 0;
  cost unrolled;
  /* The cycles along the longest chain of copies that wait for each other.  */
  double longest_chain = 0;
  double rolled_cycles = 0;
  /* The part of those that goes on the back edges of the unrolled loops.  */
  double back_edge_cycles = 0;
  bool reads_interposable_data = false;
  /* A result of the copies could differ from the C library's.  */
  bool folds_library_results = false;
  bool leaves_loops = false;

  struct loop_record
  {
    double entries = 0;
    uint64_t most_latch_runs = 0;
  };
  /* By loop number, the unrolled loops that were reached.  */
  std::map<int, loop_record> loops;

  struct array_record
  {
    bool all_indices_constant = true;
    cost accesses;
  };
  std::unordered_map<tree, array_record> local_objects;
};

unroll_trace trace_unrolling (class loop *root, const trace_setting &setting,
                              evaluator &machine, cost_model &costs);

} // namespace loopcost

#endif
