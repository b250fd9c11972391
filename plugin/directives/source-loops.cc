#include "directives/source-loops.h"
#include "directives/directives.h"
#include "directives/function-clauses.h"
#include "directives/overrides-file.h"
#include "directives/pragmas.h"
#include "directives/preprocessor.h"
#include "loop-notes.h"
#include "options.h"
#include "passes/pass.h"
#include "source-name.h"

namespace loopcost
{
namespace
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
  /* A loop of the graph has taken the notes.  */
  bool claimed = false;
};

/* A statement's stamp, kept in its uid, is an index into source_loops.  The
   first two entries are not loops.  */
constexpr unsigned unstamped = 0;
constexpr unsigned outside_loops = 1;
std::deque<source_loop> source_loops (2);

/* The source loop of the test at each location.  */
std::unordered_map<location_t, unsigned> loop_of_test;

/* Call VISIT on an iterator at each statement of BODY, in source order.  It
   returns whether it removed the statement.  */
template <typename visitor>
void
for_each_statement (gimple_seq *body, visitor visit)
{
  walk_stmt_info info{};
  info.info = &visit;
  walk_gimple_seq_mod (
      body,
      [] (gimple_stmt_iterator *at, bool *handled, walk_stmt_info *state) {
        *handled = (*static_cast<visitor *> (state->info)) (*at);
        state->removed_stmt = *handled;
        return NULL_TREE;
      },
      nullptr, &info);
}

std::array<tree, 2>
jump_targets (const gimple *statement)
{
  if (const auto *test = dyn_cast<const gcond *> (statement))
    return { gimple_cond_true_label (test), gimple_cond_false_label (test) };
  if (gimple_code (statement) == GIMPLE_GOTO)
    return { gimple_goto_dest (statement), NULL_TREE };
  return {};
}

/* For each label that starts a source loop, the last jump back to it.  */
std::unordered_map<tree, const gimple *>
find_back_jumps (gimple_seq *body)
{
  std::unordered_set<tree> passed;
  std::unordered_map<tree, const gimple *> back_jumps;
  for_each_statement (body, [&] (gimple_stmt_iterator &at) {
    if (const auto *label = dyn_cast<glabel *> (gsi_stmt (at)))
      if (tree name = gimple_label_label (label);
          DECL_ARTIFICIAL (name)
          && DECL_SOURCE_LOCATION (name) != UNKNOWN_LOCATION)
        passed.insert (name);
    for (tree target : jump_targets (gsi_stmt (at)))
      if (passed.count (target))
        back_jumps[target] = gsi_stmt (at);
    return false;
  });
  return back_jumps;
}

bool
is_gcc_unroll_pragma (const gimple *statement)
{
  return gimple_call_internal_p (statement, IFN_ANNOTATE)
         && tree_to_shwi (gimple_call_arg (statement, 1))
                == annot_expr_unroll_kind;
}

bool
changes_code ()
{
  return optimising () && options.any_pass () && !options.dry_run;
}

/* GCC drops #pragma GCC unroll, with a warning, from a loop whose test is not
   a simple one.  That warning is wrong when loopcost unrolls the loop, so
   then the annotation is taken from GCC, and note_source_loops does what GCC
   would have done with it.  */
bool
takes_gcc_pragmas ()
{
  return changes_code () && options.unroll;
}

/* Returns whether the call at AT went without a replacement.  */
bool
remove_annotation (gimple_stmt_iterator &at)
{
  tree test = gimple_call_arg (gsi_stmt (at), 0);
  tree result = gimple_call_lhs (gsi_stmt (at));
  gimple_stmt_iterator before = at;
  gsi_prev (&before);
  /* GCC finds other annotations, such as ivdep, only next to the test.  */
  if (!gsi_end_p (before)
      && gimple_call_internal_p (gsi_stmt (before), IFN_ANNOTATE)
      && gimple_call_lhs (gsi_stmt (before)) == test)
    {
      gimple_call_set_lhs (gsi_stmt (before), result);
      gsi_remove (&at, true);
      return true;
    }
  gsi_replace (&at, gimple_build_assign (result, test), false);
  return false;
}

/* Follows the nesting of source loops through a function's statements.  */
class stamper
{
public:
  explicit stamper (function *fun)
      : m_function (fun->decl),
        m_back_jumps (find_back_jumps (&fun->gimple_body))
  {
  }

  /* Returns whether it removed the statement.  */
  bool visit (gimple_stmt_iterator &at);

private:
  void open_loop (tree label, const gimple *back_jump);
  void close_loop ();
  unsigned
  current () const
  {
    return m_open.empty () ? outside_loops : m_open.back ().first;
  }

  tree m_function;
  std::unordered_map<tree, const gimple *> m_back_jumps;
  /* The loops around the current statement, and where each ends.  */
  std::vector<std::pair<unsigned, const gimple *>> m_open;
  /* The pragmas whose loops are still to come, by the loops' locations.  */
  std::unordered_map<location_t, clauses> m_pragmas;
};

void
stamper::open_loop (tree label, const gimple *back_jump)
{
  const location_t place = get_pure_location (DECL_SOURCE_LOCATION (label));
  source_loop opened;
  opened.parent = current ();
  opened.depth = m_open.size () + 1;
  opened.notes.location = keyword_location (place);
  opened.notes.function = source_name (m_function);
  if (const auto pragma = m_pragmas.extract (place))
    opened.notes.asked = pragma.mapped ();
  m_open.emplace_back (source_loops.size (), back_jump);
  source_loops.push_back (opened);
}

void
stamper::close_loop ()
{
  source_loop &closed = source_loops[current ()];
  loop_notes &notes = closed.notes;
  for (const clauses &weaker :
       { closed.asked_of_gcc, clauses_of (m_function) })
    notes.asked = overlay (notes.asked, weaker);
  notes.asked = overlay (overrides_for_loop (notes.location, notes.function),
                         notes.asked);
  if (!notes.asked.empty () || closed.holds_request)
    source_loops[closed.parent].holds_request = true;
  m_open.pop_back ();
}

bool
stamper::visit (gimple_stmt_iterator &at)
{
  gimple *statement = gsi_stmt (at);
  const location_t place = get_pure_location (gimple_location (statement));
  if (const std::optional<clauses> pragma = pragma_in (statement))
    {
      m_pragmas[place] = *pragma;
      gsi_remove (&at, true);
      return true;
    }
  if (is_gcc_unroll_pragma (statement) && !m_open.empty ())
    {
      source_loops[current ()].asked_of_gcc
          = gcc_unroll_clauses (tree_to_shwi (gimple_call_arg (statement, 2)));
      return takes_gcc_pragmas () && remove_annotation (at);
    }

  if (const auto *label = dyn_cast<glabel *> (statement))
    if (const auto start = m_back_jumps.find (gimple_label_label (label));
        start != m_back_jumps.end ())
      open_loop (start->first, start->second);
  if (!is_gimple_debug (statement))
    gimple_set_uid (statement, current ());
  if (is_a<gcond *> (statement) && place != UNKNOWN_LOCATION
      && !m_open.empty ())
    loop_of_test[place] = current ();
  while (!m_open.empty () && m_open.back ().second == statement)
    close_loop ();
  return false;
}

/* GCC makes one loop of two that start together, as in "for (;;) { while (x)
   ...".  An empty statement at the start of the outer one prevents that.  */
bool
keep_inner_loops_apart (gimple_stmt_iterator &at)
{
  gimple *statement = gsi_stmt (at);
  const unsigned stamp = gimple_uid (statement);
  if (is_a<glabel *> (statement) && stamp > outside_loops
      && std::exchange (source_loops[stamp].holds_request, false))
    gsi_insert_after (&at, gimple_build_nop (), GSI_SAME_STMT);
  return false;
}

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
find_source_loops (function *fun)
{
  take_attributes (fun->decl);
  if (fun->curr_properties & PROP_cfg)
    return 0;
  stamper stamps (fun);
  for_each_statement (&fun->gimple_body, [&] (gimple_stmt_iterator &at) {
    return stamps.visit (at);
  });
  if (changes_code ())
    for_each_statement (&fun->gimple_body, keep_inner_loops_apart);
  return 0;
}

unsigned
note_source_loops (function *fun)
{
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
