/* Keeping a loop from predictive commoning, for as long as that runs.  */

#ifndef LOOPCOST_OPT_RELOAD_APPLY_H
#define LOOPCOST_OPT_RELOAD_APPLY_H

#include "gcc.h"

namespace loopcost
{

void hide_window (class loop *loop);
void show_windows ();

} // namespace loopcost

#endif
