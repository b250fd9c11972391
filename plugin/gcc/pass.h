/* How a pass is defined and handed to GCC.  */

#ifndef LOOPCOST_GCC_PASS_H
#define LOOPCOST_GCC_PASS_H

#include "gcc.h"

namespace loopcost
{

/* A pass is a name and two functions.  */
struct pass_definition
{
  /* Also the name of its dump, and of its line in -ftime-report.  */
  const char *name;
  opt_pass_type type;
  /* Whether the options ask for the pass.  No pass runs on a function that
     GCC does not optimise.  */
  bool (*wanted) ();
  /* Returns TODO flags.  */
  unsigned (*run) (function *);
  /* The exception: the pass has cleaning up to do even at -O0 and -Og.  */
  bool runs_unoptimised = false;
};

/* Run PASS just before or after the INSTANCEth of GCC's passes called
   REFERENCE; 0 means every instance.  */
void add_pass (const pass_definition &pass, pass_positioning_ops position,
               const char *reference, int instance = 1);

/* Whether loopcost may change the current function.  */
bool optimising ();

} // namespace loopcost

#endif
