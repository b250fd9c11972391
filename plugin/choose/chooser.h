/* The one rule by which candidates compete, and by which any is worth making:

     profit = frequency x cycles saved - price x bytes

   Free of GCC's headers.  */

#ifndef LOOPCOST_CHOOSE_CHOOSER_H
#define LOOPCOST_CHOOSE_CHOOSER_H

#include "choose/policy.h"

namespace loopcost
{

/* The price of a byte, in cycles of a million, for a function that is
   OPTIMISED_FOR_SIZE or not.  */
double byte_price (const core &target, effort_level effort,
                   bool optimised_for_size);

/* For a loop that is entered FREQUENCY times in a million cycles.  */
double profit_of (const gain &gives, double frequency, const policy &rules);

/* In bytes, for a change to code of that HEAT which takes TIME in all.  That
   is in the unit of the cycles in GIVES, whichever it is.  */
double profit_by_heat (const gain &gives, unsigned heat, double time);

/* What a change loses if a trial has found that it GIVES so much; 0 or less if
   it may stay.  */
double measured_loss (const gain &gives, double frequency,
                      const policy &rules);

/* Why GIVES brings no profit in LOOP; and the same only if it brings none.  */
refusal explain_loss (const gain &gives, const loop_summary &loop,
                      const policy &rules);
std::optional<refusal> judge (const gain &gives, const loop_summary &loop,
                              const policy &rules);

/* CANDIDATES with their profits, the best first, and without any that another
   beats in both cycles and bytes.  When one cannot be made, the next is the
   best that may.  */
std::vector<candidate> frontier (std::vector<candidate> candidates,
                                 double frequency, const policy &rules);

/* For one part of a change: the index of the most profitable among the WAYS to
   do it that save any cycles.  It need not pay, since the whole is judged.  */
std::optional<size_t> best_way (const std::vector<gain> &ways,
                                double frequency, const policy &rules);

} // namespace loopcost

#endif
