#ifndef LOOPCOST_TARGET_TUNING_H
#define LOOPCOST_TARGET_TUNING_H

#include "plan/tuning.h"

namespace loopcost
{

/* The tuning for the processor that the current function is compiled for.  */
tuning target_tuning ();

} // namespace loopcost

#endif
