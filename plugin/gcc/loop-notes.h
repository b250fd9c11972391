/* What loopcost remembers about a loop from one pass to the next.  Notes
   travel with the loop when GCC copies or versions it.  */

#ifndef LOOPCOST_GCC_LOOP_NOTES_H
#define LOOPCOST_GCC_LOOP_NOTES_H

#include "choose/loop-summary.h"
#include "directives/clauses.h"
#include "gcc.h"

namespace loopcost
{

struct loop_notes
{
  /* The line of the for, while or do.  */
  location_t location = UNKNOWN_LOCATION;
  /* The function that the loop was written in, from source_name.  */
  const char *function = nullptr;
  /* Its number among the loops written there, from 1, and whether none of
     them is inside it.  */
  unsigned number = 0;
  bool is_innermost = false;
  clauses asked;
  /* A decision has removed the loop.  Only a dry run meets it again.  */
  bool removed = false;
  /* Its unroll count is final, and has been reported.  */
  bool unroll_settled = false;
  /* loopcost has given it to the vectoriser.  */
  bool is_for_vectors = false;
  /* It has been unrolled in part, or is the remainder of such a loop.  */
  bool is_unrolled = false;
  /* It runs the few iterations that an unrolled loop leaves over.  */
  bool remainder = false;
  /* It runs only if the test in front of a faster copy fails.  */
  bool is_fallback = false;
  /* It is not to become a call of memcpy.  */
  bool stays_in_line = false;
  /* The source's iterations that one of its own stands for.  */
  unsigned group = 1;

  /* Its number and depth before loopcost changed its function, by which trials
     know it and its copies.  */
  int first_number = 0;
  unsigned first_depth = 0;
  /* What was known before ivopts, which can hide a constant count.  */
  std::optional<trip_count> trips;
  double header_runs = 0;
  /* Unlike those estimates, these are proved of its only exit.  */
  std::optional<uint64_t> latch_runs;
  uint64_t trip_multiple = 1;
};

/* Whether LOOP was ever given notes.  */
bool has_notes (const class loop *loop);

/* The notes on LOOP.  Those of the root of the loop tree are for the code
   outside all loops.  */
const loop_notes &notes_on (class loop *loop);

/* The same for writing.  Copies of LOOP made earlier keep the old notes.  */
loop_notes &edit_notes (class loop *loop);

/* The function that the loop noted at LOCATION was written in, or null.  */
const char *function_of_loop_at (location_t location);

/* Give LOOP its first notes.  */
void start_notes (class loop *loop, const loop_notes &notes);

/* GCC's loop interchange passes over any loop with a bit set in the field that
   holds the notes.  Adds the passes that take them off while it runs.  */
void hide_notes_from_interchange ();

} // namespace loopcost

#endif
