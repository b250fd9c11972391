/* loopcost's dealings with the preprocessor, other than pragmas.  */

#ifndef LOOPCOST_DIRECTIVES_PREPROCESSOR_H
#define LOOPCOST_DIRECTIVES_PREPROCESSOR_H

#include "gcc.h"

namespace loopcost
{

/* Define __LOOPCOST__, list the overrides file as a dependency, and start
   watching for "do".  */
void set_up_preprocessor ();

/* The C front end places a do loop at its body, which may start on the next
   line.  Returns the "do" that the loop placed at LOOP has on a line before,
   or LOOP.  Outer loops must ask first.  */
location_t keyword_location (location_t loop);

} // namespace loopcost

#endif
