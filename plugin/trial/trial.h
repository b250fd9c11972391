/* Trial compilations.  Spills, if-conversion, library calls and the true size
   of the code are settled by GCC's later passes, so the only way to know them
   is to run those.  A trial forks the compiler:

     const trial attempt = start_trial (watched);
     if (attempt.in_child)
       transform ();        // and return to GCC, which finishes the function
     else if (attempt.seen)
       judge (*attempt.seen);

   The child writes no output, diagnostics or dumps.  Once the function's
   instructions are final it sends an observation through a pipe and exits. The
   parent waits for that, and is otherwise untouched.  Compiling is
   deterministic, so a parent that then decides as the child did gets the code
   that the child saw.  */

#ifndef LOOPCOST_TRIAL_TRIAL_H
#define LOOPCOST_TRIAL_TRIAL_H

#include "trial/assembler.h"
#include "trial/observer.h"

namespace loopcost
{

struct trial
{
  bool in_child = false;
  /* In the parent; nothing if the child could not be started, or failed.  */
  std::optional<observation> seen;
};

/* WATCHED has to last until the function is compiled, and the child may still
   change it.  */
trial start_trial (const watch_list &watched);

/* Whether this process is the child of a trial.  */
bool in_trial ();

/* Add the passes that a child observes in.  Call this after adding all those
   that change the code.  */
void register_trials (const char *plugin_name, table_meter bytes_of_tables);

} // namespace loopcost

#endif
