/* Tells from two trials what each change of a function gave.  Free of GCC's
   headers.

   Each change starts from its estimate.  What the trials show beyond that for
   a loop goes to the changes in it or around it; failing those, to the nearest
   other changes.  So the parts add up to the whole.  */

#ifndef LOOPCOST_TRIAL_ATTRIBUTION_H
#define LOOPCOST_TRIAL_ATTRIBUTION_H

#include "trial/observation.h"

namespace loopcost
{

/* A gain for each of AFTER.changes.  PARENTS has the loop round each loop.  */
std::vector<gain> attribute (const observation &before,
                             const observation &after,
                             const std::vector<int> &parents);

/* Make the bytes of GAINS add up to what the assembler found, if it ran.  */
void use_real_bytes (std::vector<gain> &gains, const section_sizes &before,
                     const section_sizes &after);

} // namespace loopcost

#endif
