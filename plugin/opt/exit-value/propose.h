/* Exit values.  A sum of a polynomial in the counter has a closed form, and a
   loop that computes nothing else can go:

     for (i = 0; i < n; i++)              sum += n * (n - 1) / 2;
       sum += i;

   The arithmetic is exact modulo 2^width.  This file finds the forms and their
   cost.  */

#ifndef LOOPCOST_OPT_EXIT_VALUE_PROPOSE_H
#define LOOPCOST_OPT_EXIT_VALUE_PROPOSE_H

#include "choose/exit-value-plan.h"
#include "loop/recurrence/recurrences.h"
#include "machine/statement-cost.h"

namespace loopcost
{

struct exit_values
{
  class loop *loop = nullptr;
  /* Names that are used after the loop, with their final values.  */
  std::vector<std::pair<tree, const term *>> closed;
  /* The loop goes, and its first test is to keep it from the closed forms.  */
  bool skip_if_empty = false;
  exit_value_facts facts;
};

/* All the exit values of LOOP, if it has no other effect.  The terms belong to
   SOLVER.  */
std::optional<exit_values> values_replacing (class loop *loop,
                                             recurrence_solver &solver,
                                             cost_model &costs);

/* For a loop that stays: those that are affine, or those that are not.  */
std::optional<exit_values> values_beside (class loop *loop, bool affine,
                                          recurrence_solver &solver,
                                          cost_model &costs);

/* Brings VALUES up to date once later loops have been closed.  GCC counts a
   loop that starts at the last i + 1 of this one in terms of i, so their
   closed forms may read names that had no use after this loop.  If such a name
   has no closed form, the loop stays.  */
void add_new_results (exit_values &values, recurrence_solver &solver);

/* The unsigned type in which a value of TYPE is closed.  */
tree closing_type (tree type);

} // namespace loopcost

#endif
