/* Helium takes a denormal for zero, and a sum over lanes is in another order
   than the source's.  */

#ifndef LOOPCOST_OPT_HELIUM_FLOATS_H
#define LOOPCOST_OPT_HELIUM_FLOATS_H

#include "loop/vectors/job.h"
#include "opt/reshape/proposal.h"

namespace loopcost
{

/* Gives OFFER an obstacle if its JOB could change a
   result in a way that the user has not allowed.  */
void check_floats (const vector_job &job, proposal &offer);

} // namespace loopcost

#endif
