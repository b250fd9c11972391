#include "directives/source-loops.h"
#include "directives/stamps.h"
#include "report/report.h"

namespace loopcost
{
namespace
{

/* The innermost source loop around both A and B.  */
unsigned
common_loop (unsigned a, unsigned b)
{
  if (a == unstamped || b == unstamped)
    return std::max (a, b);
  while (a != b)
    {
      unsigned &deeper = source_loops[a].depth > source_loops[b].depth ? a : b;
      deeper = source_loops[deeper].parent;
    }
  return a;
}

/* By loop number, the innermost source loop around all the statements of each
   loop of FUN.  Wipes the stamps.  */
std::vector<unsigned>
read_stamps (function *fun)
{
  std::vector<unsigned> sources (number_of_loops (fun), unstamped);
  basic_block block = nullptr;
  FOR_EACH_BB_FN (block, fun)
  {
    unsigned &source = sources[block->loop_father->num];
    for (auto at = gsi_start_bb (block); !gsi_end_p (at); gsi_next (&at))
      {
        /* Labels move when GCC merges blocks.  */
        if (!is_a<glabel *> (gsi_stmt (at)))
          source = common_loop (source, gimple_uid (gsi_stmt (at)));
        gimple_set_uid (gsi_stmt (at), unstamped);
      }
  }
  for (class loop *loop : loops_list (fun, LI_FROM_INNERMOST))
    {
      unsigned &outer = sources[loop_outer (loop)->num];
      outer = common_loop (outer, sources[loop->num]);
    }
  return sources;
}

/* The source loops with a pragma for unrolling that still have a test.  */
std::set<unsigned>
live_requests (function *fun)
{
  std::set<unsigned> requests;
  basic_block block = nullptr;
  FOR_EACH_BB_FN (block, fun)
  {
    const gimple *last = gsi_stmt (gsi_last_nondebug_bb (block));
    if (last && is_a<const gcond *> (last)
        && source_loops[gimple_uid (last)].wants_copies)
      requests.insert (gimple_uid (last));
  }
  return requests;
}

/* No later pass will meet this loop, so its pragma is answered here.  */
void
report_no_loop (const source_loop &source)
{
  decision choice;
  choice.decline ("not unrolled: ",
                  { cause::not_a_loop, "the loop is entered in the middle, or "
                                       "never repeats" });
  choice.unmet_request = true;
  report (source.notes.location, choice);
}

void
give_gcc_its_pragma (function *fun, class loop *loop, const clauses &asked)
{
  if (asked.unroll == unroll_clause::none || !takes_gcc_pragmas ())
    return;
  loop->unroll = asked.unroll == unroll_clause::disable  ? 1
                 : asked.unroll == unroll_clause::enable ? USHRT_MAX
                                                         : asked.unroll_count;
  fun->has_unroll = true;
}

/* By loop number, the outermost source loop that has a test by which each loop
   of FUN exits.  */
std::vector<unsigned>
sources_of_exits (function *fun)
{
  std::vector<unsigned> sources (number_of_loops (fun), outside_loops);
  basic_block block = nullptr;
  FOR_EACH_BB_FN (block, fun)
  {
    const gimple *test = gsi_stmt (gsi_last_nondebug_bb (block));
    if (!test || !loop_exits_from_bb_p (block->loop_father, block))
      continue;
    const auto found
        = loop_of_test.find (get_pure_location (gimple_location (test)));
    if (found == loop_of_test.end ())
      continue;
    unsigned &best = sources[block->loop_father->num];
    if (best == outside_loops
        || source_loops[found->second].depth < source_loops[best].depth)
      best = found->second;
  }
  return sources;
}

bool
is_inside_loop_at (class loop *loop, location_t place)
{
  while ((loop = loop_outer (loop)))
    if (has_notes (loop) && notes_on (loop).location == place)
      return true;
  return false;
}

/* Whether GCC made LOOP out of one way back of the loop around it.  A count
   stays with the outer part, or the body would get its square.  */
bool
was_split_off (class loop *loop)
{
  class loop *outer = loop_outer (loop);
  return has_notes (outer) && single_succ_p (outer->header)
         && single_succ (outer->header) == loop->header
         && gsi_end_p (gsi_start_nondebug_after_labels_bb (outer->header));
}

} // namespace

unsigned
note_source_loops (function *fun)
{
  const std::set<unsigned> requests = live_requests (fun);
  const std::vector<unsigned> sources = read_stamps (fun);
  /* Outer loops first: a loop made of gotos has its parent's stamp.  */
  for (class loop *loop : loops_list (fun, 0))
    {
      source_loop &source = source_loops[sources[loop->num]];
      if (source.depth == 0 || std::exchange (source.claimed, true))
        continue;
      start_notes (loop, source.notes);
      give_gcc_its_pragma (fun, loop, source.asked_of_gcc);
    }
  for (const unsigned request : requests)
    if (!source_loops[request].claimed && takes_gcc_pragmas ())
      report_no_loop (source_loops[request]);
  return 0;
}

void
recover_notes (function *fun)
{
  const std::vector<unsigned> sources = sources_of_exits (fun);
  for (class loop *loop : loops_list (fun, 0))
    {
      if (has_notes (loop))
        continue;
      const source_loop &source = source_loops[sources[loop->num]];
      if (source.depth > 0 && !is_inside_loop_at (loop, source.notes.location))
        start_notes (loop, source.notes);
      else if (was_split_off (loop))
        {
          loop_notes notes = notes_on (loop_outer (loop));
          notes.asked = only_disables (notes.asked);
          start_notes (loop, notes);
        }
    }
}

} // namespace loopcost
