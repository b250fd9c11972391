/* What the trials of one function look out for.  It is drawn up from GIMPLE,
   before loopcost changes anything unasked.  */

#ifndef LOOPCOST_TRIAL_WATCH_LIST_H
#define LOOPCOST_TRIAL_WATCH_LIST_H

#include "gcc.h"
#include "trial/observation.h"

namespace loopcost
{

/* A place in the source, with the calls through which it was inlined.  Copies
   of a statement share its site, and so do the instructions made from it.  It
   is empty if the location is unknown.  */
using site = std::string;
site site_of (location_t location);

struct watch_list
{
  /* The tests that end loops, which are branches already.  */
  std::set<site> exit_tests;
  /* The statements that make their loops keep time.  */
  std::set<site> timekeepers;
  /* The accesses of loops that only copy or fill.  */
  std::set<site> plain_moves;
  /* The math calls whose results the evaluator has vouched for.  */
  std::set<site> evaluated_calls;

  /* The first number of the loop directly round each statement, and by that
     number the loop round each loop.  */
  std::unordered_map<site, int> loops;
  std::vector<int> parents;

  bool has_own_section = false;
  /* All of the function may run before the floating-point unit is on, or may
     have to leave its registers alone.  */
  bool shuns_float_unit = false;
  bool reads_saturation_flag = false;
  bool defines_symbols = false;
  /* A fault of GCC's could change one of its floating-point results.  */
  bool results_at_risk = false;
  /* The assembler is to be run, and the trial fails without it.  */
  bool measures_sections = false;
  bool needs_sections = false;

  /* For the observation, as the child counts them.  */
  int64_t offers = 0;
  bool met_requests = false;
  std::vector<made_change> changes;
};

/* Also gives the loops of FUN their first numbers.  */
watch_list draw_up_watch_list (function *fun);

} // namespace loopcost

#endif
