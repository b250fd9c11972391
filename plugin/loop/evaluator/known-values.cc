#include "loop/evaluator/known-values.h"
#include "loop/evaluator/folder.h"
#include "loop/evaluator/memory.h"

namespace loopcost
{
namespace
{

/* A merge of more blocks than this is taken to be unknown, which keeps the
   analysis linear in deeply nested conditions.  */
constexpr size_t largest_merge_region = 256;

bool
loads_constant_data (gimple *stmt, const local_constants &locals)
{
  tree base = object_behind (gimple_assign_rhs1 (stmt));
  return base
         && (is_constant_data (base)
             || locals.is_constant (base, gimple_bb (stmt)));
}

/* Pointers are known only relative to their base, so all that can be learnt
   from them is the distance or order of two with the same base.  */
bool
reveals_an_address (gimple *stmt, const class loop *nest)
{
  const std::vector<tree> operands = names_read_by (stmt);
  tree result = gimple_get_lhs (stmt);
  if (operands.empty () || !POINTER_TYPE_P (TREE_TYPE (operands[0]))
      || (result && POINTER_TYPE_P (TREE_TYPE (result))))
    return false;
  if (const gcond *test = dyn_cast<gcond *> (stmt))
    return pointee_of (gimple_cond_lhs (test), nest)
           != pointee_of (gimple_cond_rhs (test), nest);
  return gimple_assign_rhs_class (stmt) != GIMPLE_BINARY_RHS
         || pointee_of (gimple_assign_rhs1 (stmt), nest)
                != pointee_of (gimple_assign_rhs2 (stmt), nest);
}

/* Whether STMT would fold if all of its operands were known.  */
bool
can_be_known (gimple *stmt, const local_constants &locals,
              const float_dependence &floats, const class loop *nest)
{
  if (is_branch (stmt) ? floats.decides (stmt) : has_excess_precision (stmt))
    return false;
  if (is_a<gphi *> (stmt) || is_a<gswitch *> (stmt))
    return true;
  if (const gcall *call = dyn_cast<gcall *> (stmt))
    return is_foldable_call (call);
  if (is_a<gcond *> (stmt))
    return !reveals_an_address (stmt, nest);
  if (!is_gimple_assign (stmt) || gimple_has_volatile_ops (stmt)
      || TREE_CODE (gimple_assign_lhs (stmt)) != SSA_NAME
      || stmt_ends_bb_p (stmt))
    return false;
  return gimple_vuse (stmt) ? loads_constant_data (stmt, locals)
                            : !reveals_an_address (stmt, nest);
}

} // namespace

known_values::known_values (const loop_forest &forest,
                            const local_constants &locals,
                            const float_dependence &floats, class loop *nest)
    : m_forest (forest), m_locals (locals), m_floats (floats), m_nest (nest)
{
  add_nodes (nest);
  std::vector<node_id> all (m_nodes.size ());
  std::iota (all.rbegin (), all.rend (), 0);
  for (node_id id = 0; id < m_nodes.size (); id++)
    connect (id);
  propagate (std::move (all));
  drop_uncounted_loops ();
}

void
known_values::add_nodes (class loop *loop)
{
  const auto add = [&] (gimple *stmt) {
    node &added = m_nodes.emplace_back ();
    added.stmt = stmt;
    added.loop = loop;
    added.known = !stmt || can_be_known (stmt, m_locals, m_floats, m_nest);
    added.depends_on = stmt && is_header_phi (stmt) ? only (loop) : 0;
    return node_id (m_nodes.size () - 1);
  };
  for (basic_block block : m_forest.outline (loop))
    if (block->loop_father != loop)
      add_nodes (block->loop_father);
    else
      for (gimple *stmt : m_forest.statements (block))
        gimple_set_uid (stmt, add (stmt));
  m_exit_nodes[loop->num] = add (nullptr);
}

void
known_values::connect (node_id id)
{
  node &self = m_nodes[id];
  if (!self.stmt)
    {
      for (edge exit : get_loop_exit_edges (self.loop))
        connect_branch (id, exit->src);
      return;
    }
  for (tree operand : names_read_by (self.stmt))
    connect_operand (id, operand, self.loop);
  if (is_a<gphi *> (self.stmt) && !is_header_phi (self.stmt))
    connect_merge (id, gimple_bb (self.stmt));
}

/* A value that comes out of a loop also depends on when that loop ends.  */
void
known_values::connect_operand (node_id id, tree operand, class loop *reader)
{
  if (!defined_in (operand, m_nest))
    {
      if (!POINTER_TYPE_P (TREE_TYPE (operand)))
        m_nodes[id].known = false;
      return;
    }
  const node_id source = id_of (SSA_NAME_DEF_STMT (operand));
  add_input (id, source);
  for (class loop *left = m_nodes[source].loop; !within (reader, left);
       left = loop_outer (left))
    add_input (id, exits_of (left));
}

/* The branches between MERGE and its dominator choose its PHIs' arguments.
   One that leaves their loop does not: it chooses none of them.  */
void
known_values::connect_merge (node_id id, basic_block merge)
{
  if (single_pred_p (merge))
    return;
  basic_block top = get_immediate_dominator (CDI_DOMINATORS, merge);
  std::vector<basic_block> region{ merge };
  for (size_t next = 0; next < region.size (); next++)
    {
      basic_block block = region[next];
      if (block != merge && !single_succ_p (block)
          && !(test_ending (block)
               && loop_exits_from_bb_p (merge->loop_father, block)))
        connect_branch (id, block);
      if (region.size () > largest_merge_region)
        {
          m_nodes[id].known = false;
          return;
        }
      if (block != top)
        for (edge in : block->preds)
          if (std::find (region.begin (), region.end (), in->src)
              == region.end ())
            region.push_back (in->src);
    }
}

void
known_values::add_input (node_id id, node_id input)
{
  m_nodes[id].inputs.push_back (input);
  m_nodes[input].users.push_back (id);
}

/* The way out of BLOCK may also be chosen by an exception or an asm.  */
void
known_values::connect_branch (node_id id, basic_block block)
{
  const std::vector<gimple *> &statements = m_forest.statements (block);
  if (!statements.empty () && is_branch (statements.back ()))
    add_input (id, id_of (statements.back ()));
  else
    m_nodes[id].known = false;
}

/* Every node starts out known and independent, and can only get worse, so each
   is visited at most once for each loop around it.  */
void
known_values::propagate (std::vector<node_id> worklist)
{
  while (!worklist.empty ())
    {
      const node_id id = worklist.back ();
      worklist.pop_back ();
      const node &source = m_nodes[id];
      for (const node_id reader : source.users)
        {
          node &user = m_nodes[reader];
          const loop_set depends_on
              = user.depends_on
                | (source.depends_on
                   & up_to (find_common_loop (source.loop, user.loop)));
          if (user.known && (!source.known || depends_on != user.depends_on))
            {
              user.known = source.known;
              user.depends_on = depends_on;
              worklist.push_back (reader);
            }
        }
    }
}

/* A loop without a known count cannot be stepped through.  Losing its PHIs can
   cost other loops their counts.  */
void
known_values::drop_uncounted_loops ()
{
  for (bool changed = true; changed;)
    {
      changed = false;
      for (const auto &[number, exits] : m_exit_nodes)
        {
          class loop *loop = m_nodes[exits].loop;
          if (counted_exit (loop))
            continue;
          std::vector<node_id> dropped;
          for (gimple *stmt : m_forest.statements (loop->header))
            if (is_a<gphi *> (stmt)
                && std::exchange (m_nodes[id_of (stmt)].known, false))
              dropped.push_back (id_of (stmt));
          changed |= !dropped.empty ();
          propagate (std::move (dropped));
        }
    }
}

edge
known_values::counted_exit (const class loop *loop) const
{
  const std::optional<trip_limit> &limit = m_forest.limit (loop);
  if (limit && limit->exact)
    return limit->exit;
  for (edge exit : steady_exits (const_cast<class loop *> (loop)))
    {
      const node &test = m_nodes[id_of (test_ending (exit->src))];
      if (test.known && (test.depends_on & only (loop)))
        return exit;
    }
  return nullptr;
}

loop_set
known_values::count_depends_on (const class loop *loop) const
{
  const std::optional<trip_limit> &limit = m_forest.limit (loop);
  if (limit && limit->exact)
    return 0;
  return m_nodes[id_of (test_ending (counted_exit (loop)->src))].depends_on
         & ~only (loop);
}

std::optional<loop_set>
known_values::seen_from (node_id source, class loop *reader) const
{
  loop_set depends_on = m_nodes[source].depends_on;
  class loop *left = m_nodes[source].loop;
  for (; !within (reader, left); left = loop_outer (left))
    {
      const node &exits = m_nodes[exits_of (left)];
      if (!exits.known)
        return std::nullopt;
      depends_on |= exits.depends_on;
    }
  return depends_on & up_to (left);
}

} // namespace loopcost
