/* From markers to calls that name their loop.  */

#include "directives/markers.h"
#include "directives/pragmas.h"
#include "directives/stored-clauses.h"

namespace loopcost
{
namespace
{

/* The call is CARRIER (0, this kind, packed clauses), without a result.  The
   body of a constexpr function may be saved with the call in it, and constant
   evaluation ignores only the sanitizer's internal functions.  A real call to
   this one has five arguments.  */
constexpr internal_fn carrier = IFN_UBSAN_VPTR;
constexpr int pragma_annotation = 0x10c0;

constexpr const char *no_loop = "no for, while or do loop follows it";

bool
is_loop (tree statement)
{
  const tree_code code = TREE_CODE (statement);
  return code == FOR_STMT || code == WHILE_STMT || code == DO_STMT;
}

/* The statements inside a scope, such as a for's declaration opens.  */
tree
scope_body (tree statement)
{
  switch (TREE_CODE (statement))
    {
    case BIND_EXPR:
      return BIND_EXPR_BODY (statement);
    case CLEANUP_STMT:
    case CLEANUP_POINT_EXPR:
    case TRY_FINALLY_EXPR:
      return TREE_OPERAND (statement, 0);
    default:
      return NULL_TREE;
    }
}

/* Finds the loop that follows a pragma.  The front end has put the first
   clause of a for in front of the loop, where only its place in the source
   tells it from a statement that comes between the pragma and the loop.  */
class loop_finder
{
public:
  tree
  find (tree_stmt_iterator from)
  {
    tree loop = search (from);
    const auto in_first_clause = [loop] (location_t passed) {
      return TREE_CODE (loop) == FOR_STMT
             && (passed == UNKNOWN_LOCATION
                 || linemap_compare_locations (line_table, passed,
                                               EXPR_LOCATION (loop))
                        <= 0);
    };
    return loop
                   && std::all_of (m_passed.begin (), m_passed.end (),
                                   in_first_clause)
               ? loop
               : NULL_TREE;
  }

private:
  tree
  search (tree_stmt_iterator from)
  {
    for (; !tsi_end_p (from); tsi_next (&from))
      if (tree loop = search (tsi_stmt (from)))
        return loop;
    return NULL_TREE;
  }

  tree
  search (tree statement)
  {
    if (is_loop (statement))
      return statement;
    if (TREE_CODE (statement) == STATEMENT_LIST)
      return search (tsi_start (statement));
    if (tree body = scope_body (statement))
      return search (body);
    if (TREE_CODE (statement) != DEBUG_BEGIN_STMT)
      m_passed.push_back (EXPR_LOCATION (statement));
    return NULL_TREE;
  }

  std::vector<location_t> m_passed;
};

/* The value of the constant that a pragma named, or null.  */
tree
constant_value (tree count)
{
  count = tree_strip_nop_conversions (tree_strip_any_location_wrapper (count));
  const bool named = TREE_CODE (count) == CONST_DECL
                     || (VAR_P (count) && TREE_READONLY (count)
                         && !TREE_THIS_VOLATILE (count));
  if (named && DECL_INITIAL (count) && !DECL_P (DECL_INITIAL (count)))
    return constant_value (DECL_INITIAL (count));
  return TREE_CODE (count) == INTEGER_CST ? count : NULL_TREE;
}

clauses
resolved_clauses (const marker &pragma)
{
  clauses asked = pragma.asked;
  if (!pragma.count)
    return asked;
  tree value = constant_value (pragma.count);
  if (value && tree_fits_uhwi_p (value)
      && tree_to_uhwi (value) <= max_unroll_count)
    asked.set_unroll_count (tree_to_uhwi (value));
  else
    diagnose (pragma, "the unroll count is not a constant from 0 to "
                          + std::to_string (max_unroll_count));
  return asked;
}

tree
build_pragma_call (tree loop, const clauses &asked)
{
  tree call = build_call_expr_internal_loc (
      EXPR_LOCATION (loop), carrier, void_type_node, 3, integer_zero_node,
      build_int_cst (long_long_integer_type_node, pragma_annotation),
      build_fold_addr_expr (store_clauses (asked)));
  TREE_SIDE_EFFECTS (call) = true;
  TREE_NOTHROW (call) = true;
  return call;
}

bool
is_debug_marker (tree_stmt_iterator at)
{
  return !tsi_end_p (at) && TREE_CODE (tsi_stmt (at)) == DEBUG_BEGIN_STMT;
}

/* With -g the parser takes a pragma for the start of a statement.  Leave one
   such start before AT, for LOOP, as there would be without pragmas.  */
void
mend_statement_start (tree_stmt_iterator at, tree loop)
{
  tree_stmt_iterator before = at;
  tsi_prev (&before);
  if (!is_debug_marker (before))
    return;
  if (is_debug_marker (at))
    tsi_delink (&before);
  else
    SET_EXPR_LOCATION (tsi_stmt (before), EXPR_LOCATION (loop));
}

/* Replace the run of markers that starts at AT, and move AT past it.  */
void
bind_run (tree_stmt_iterator &at)
{
  std::vector<marker> run;
  while (!tsi_end_p (at))
    {
      tree_stmt_iterator next = at;
      tsi_next (&next);
      if (const std::optional<marker> pragma = marker_in (tsi_stmt (at)))
        run.push_back (*pragma);
      else if (!is_debug_marker (at) || tsi_end_p (next)
               || !marker_in (tsi_stmt (next)))
        break;
      tsi_delink (&at);
    }

  tree loop = loop_finder ().find (at);
  clauses asked;
  for (const marker &pragma : run)
    {
      const clauses own = resolved_clauses (pragma);
      if (!loop)
        diagnose (pragma, no_loop);
      else if (contradict (own, asked))
        diagnose (pragma, "it contradicts the pragma before it");
      else
        asked = overlay (own, asked);
    }
  if (loop)
    {
      mend_statement_start (at, loop);
      tsi_link_before (&at, build_pragma_call (loop, asked), TSI_SAME_STMT);
    }
}

/* Functions that the front end completes without telling plugins: nested
   functions, and the bodies of coroutines.  */
tree
hidden_function (tree node)
{
  if (TREE_CODE (node) == DECL_EXPR)
    node = DECL_EXPR_DECL (node);
  if (TREE_CODE (node) != FUNCTION_DECL || !DECL_SAVED_TREE (node))
    return NULL_TREE;
  const bool hidden
      = lang_GNU_CXX ()
            ? DECL_ARTIFICIAL (node) && !DECL_STRUCT_FUNCTION (node)
            : decl_function_context (node) != nullptr;
  return hidden ? node : NULL_TREE;
}

tree
bind_in (tree *node, int *, void *visited)
{
  if (TREE_CODE (*node) == STATEMENT_LIST)
    for (tree_stmt_iterator at = tsi_start (*node); !tsi_end_p (at);)
      if (marker_in (tsi_stmt (at)))
        bind_run (at);
      else
        tsi_next (&at);
  else if (const std::optional<marker> alone = marker_in (*node))
    {
      diagnose (*alone, no_loop);
      *node = build_empty_stmt (alone->location);
    }
  else if (tree function = hidden_function (*node))
    walk_tree (&DECL_SAVED_TREE (function), bind_in, visited,
               static_cast<hash_set<tree> *> (visited));
  return NULL_TREE;
}

} // namespace

void
bind_pragmas_to_loops (tree function)
{
  hash_set<tree> visited;
  walk_tree (&DECL_SAVED_TREE (function), bind_in, &visited, &visited);
}

std::optional<clauses>
pragma_in (const gimple *statement)
{
  if (!gimple_call_internal_p (statement, carrier)
      || gimple_call_num_args (statement) != 3
      || tree_to_shwi (gimple_call_arg (statement, 1)) != pragma_annotation)
    return std::nullopt;
  return load_clauses (TREE_OPERAND (gimple_call_arg (statement, 2), 0));
}

} // namespace loopcost
