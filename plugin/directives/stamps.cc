#include "directives/stamps.h"
#include "directives/directives.h"
#include "directives/function-clauses.h"
#include "directives/overrides-file.h"
#include "directives/pragmas.h"
#include "directives/preprocessor.h"
#include "gcc/pass.h"
#include "gcc/source-name.h"
#include "options.h"

namespace loopcost
{

std::deque<source_loop> source_loops (2);
std::unordered_map<location_t, unsigned> loop_of_test;

namespace
{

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
  unsigned m_loops = 0;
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
  opened.notes.number = ++m_loops;
  opened.notes.is_innermost = true;
  source_loops[opened.parent].notes.is_innermost = false;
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
  const bool has_pragma = overlay (notes.asked, closed.asked_of_gcc).unroll
                          != unroll_clause::none;
  for (const clauses &weaker :
       { closed.asked_of_gcc, clauses_of (m_function) })
    notes.asked = overlay (notes.asked, weaker);
  notes.asked = overlay (overrides_for_loop (notes), notes.asked);
  closed.wants_copies
      = has_pragma && notes.asked.unroll != unroll_clause::disable;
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

} // namespace

bool
takes_gcc_pragmas ()
{
  return changes_code () && options.unroll;
}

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

} // namespace loopcost
