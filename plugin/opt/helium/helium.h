/* Plain C on Helium, the vectors of Cortex-M55 and M85.  GCC's vectoriser has
   no patterns there for widening, saturation, sums of products or a last
   partial vector, so this is one of loopcost's own:

     for (i = 0; i < n; i++)              dlstp.16  lr, n
       sum += x[i] * y[i];             1: vldrb.u8  q0, [x], #16
                                          vldrb.u8  q1, [y], #16
                                          vmladava.s16  sum, q0, q1
                                          letp  lr, 1b

   loop/vectors/ describes a loop or a long sum as a job, in terms of no
   target.  machine/helium/ turns that into instructions for each width of
   lane that will do.  This folder offers those to the chooser, and puts the
   winner into the function as an asm, since GCC's built-in functions for the
   same are miscompiled by some releases and hidden by others.  */

#ifndef LOOPCOST_OPT_HELIUM_HELIUM_H
#define LOOPCOST_OPT_HELIUM_HELIUM_H

#include "opt/reshape/proposal.h"

namespace loopcost
{

extern const reshaping helium_vectors;

/* What it would give the innermost LOOP, if that is worth having.  */
std::optional<gain> forecast_helium (class loop *loop, cost_model &costs,
                                     const policy &rules,
                                     const supposition &supposed = {});

/* Its parts.  */
proposals propose_vector_loops (class loop *loop, cost_model &costs,
                                const supposition &supposed);
proposals propose_vector_nests (class loop *loop, cost_model &costs);
std::optional<proposal>
propose_vector_sums (class loop *loop, cost_model &costs, const policy &rules);

} // namespace loopcost

#endif
