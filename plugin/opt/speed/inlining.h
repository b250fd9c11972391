/* Inlining into hot functions.  At -Os GCC inlines only where the program
   shrinks, so a hot loop may spend most of its time getting to a few
   instructions and back:

     for (i = 0; i < n; i++)
       sum = add_saturated (sum, x[i]);

   This runs after GCC's inliner, and takes up the calls that were declined for
   their size alone.  The caller's heat says what their time is worth.  No
   trial can see the result, so whatever could break a promise is left out.  */

#ifndef LOOPCOST_OPT_SPEED_INLINING_H
#define LOOPCOST_OPT_SPEED_INLINING_H

namespace loopcost
{

void add_inlining_pass ();

} // namespace loopcost

#endif
