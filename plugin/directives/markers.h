/* The statement that stands for a pragma until its function is complete.  */

#ifndef LOOPCOST_DIRECTIVES_MARKERS_H
#define LOOPCOST_DIRECTIVES_MARKERS_H

#include "directives/clauses.h"
#include "gcc.h"

namespace loopcost
{

struct marker
{
  location_t location = UNKNOWN_LOCATION;
  clauses asked;
  /* It was written for another compiler.  */
  bool foreign = false;
  /* The constant that gives the unroll count, if the pragma named one.  */
  tree count = NULL_TREE;
};

tree build_marker (const marker &pragma);
std::optional<marker> marker_in (tree statement);

/* Say what is wrong with PRAGMA, once however often a template repeats it.
   Another compiler's pragma is only ignored; one of ours is an error.  */
void diagnose (const marker &pragma, const std::string &fault);

} // namespace loopcost

#endif
