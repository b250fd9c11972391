/* Further vectorising.  At -O2 GCC declines a loop that needs an epilogue or a
   test for overlap, however much it would gain:

     for (i = 0; i < n; i++)              if (y and x lie apart)
       y[i] += x[i];                        for (; i + 4 <= n; i += 4)
                                              y[i:4] += x[i:4];
                                          for (; i < n; i++)
                                            y[i] += x[i];

   This file forecasts GCC's vectoriser.  It guides choices and proves nothing:
   the vectoriser does its own analysis.  */

#ifndef LOOPCOST_OPT_VECTORIZE_PROPOSE_H
#define LOOPCOST_OPT_VECTORIZE_PROPOSE_H

#include "choose/vectorize-plan.h"
#include "machine/statement-cost.h"

namespace loopcost
{

/* The outlook for LOOP once the statements in GONE have been removed.  */
vector_outlook forecast_vectors (class loop *loop, cost_model &costs,
                                 const statement_set &gone = {});

/* That, with all else that the choice needs but the hazard.  */
vectorize_facts analyze_for_vectors (class loop *loop, cost_model &costs,
                                     const statement_set &gone = {});

/* Whether the vectoriser runs, and takes as few loops as at -O2.  */
bool vectorizer_is_thrifty ();

/* Whether loopcost may ask the vectoriser for more in this function.  */
bool may_choose_vectorization ();

/* How much faster a loop with OUTLOOK and a constant count of TRIPS will run
   for being vectorised; 1 if it will not be.  */
double vector_speedup (const vector_outlook &outlook, uint64_t trips);

} // namespace loopcost

#endif
