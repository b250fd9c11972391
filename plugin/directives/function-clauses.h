/* __attribute__ ((loopcost ("clauses"))), which asks for all of a function's
   loops.  */

#ifndef LOOPCOST_DIRECTIVES_FUNCTION_CLAUSES_H
#define LOOPCOST_DIRECTIVES_FUNCTION_CLAUSES_H

#include "directives/clauses.h"
#include "gcc.h"

namespace loopcost
{

void register_loopcost_attribute ();

/* Move FUNCTION's attributes to where clauses_of finds them, and out of the
   sight of GCC, which compares attributes when it merges functions.  */
void take_attributes (tree function);

/* What is asked for FUNCTION, or for the function that it is a clone of.  */
clauses clauses_of (tree function);
void set_clauses_of (tree function, const clauses &asked);

} // namespace loopcost

#endif
