/* The loops of the source, as found before GCC builds its control flow graph.
   There a loop is a label and the jumps back to it, and every statement
   between them is stamped with that loop.  */

#ifndef LOOPCOST_DIRECTIVES_STAMPS_H
#define LOOPCOST_DIRECTIVES_STAMPS_H

#include "gcc/loop-notes.h"

namespace loopcost
{

struct source_loop
{
  unsigned parent = 0;
  unsigned depth = 0;
  loop_notes notes;
  /* By #pragma GCC unroll.  */
  clauses asked_of_gcc;
  /* Something is asked for a loop inside it.  */
  bool holds_request = false;
  /* A pragma asks for copies of it.  */
  bool wants_copies = false;
  /* A loop of the graph has taken the notes.  */
  bool claimed = false;
};

/* A statement's stamp, kept in its uid, is an index into source_loops.  The
   first two entries are not loops.  */
constexpr unsigned unstamped = 0;
constexpr unsigned outside_loops = 1;
extern std::deque<source_loop> source_loops;

/* The source loop of the test at each location.  */
extern std::unordered_map<location_t, unsigned> loop_of_test;

/* Before lowering: take the pragmas out of FUN and stamp its statements.  */
unsigned find_source_loops (function *fun);

/* GCC drops #pragma GCC unroll, with a warning, from a loop whose test is not
   a simple one.  That warning is wrong when loopcost unrolls the loop, so
   then the annotation is taken from GCC, and note_source_loops does what GCC
   would have done with it.  */
bool takes_gcc_pragmas ();

} // namespace loopcost

#endif
