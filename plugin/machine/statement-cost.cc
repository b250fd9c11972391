#include "machine/statement-cost.h"
#include "loop/evaluator/folder.h"
#include "loop/evaluator/memory.h"
#include "loop/shape.h"
#include "loop/strides.h"
#include "machine/helium/statements.h"
#include "machine/library-calls.h"

namespace loopcost
{
namespace
{

/* How far to follow a value's uses before giving up on it.  */
constexpr unsigned longest_use_chain = 12;

/* Whether TEST holds for all statements that read NAME, debug ones aside.  */
template <typename predicate>
bool
all_users (tree name, predicate test)
{
  const std::vector<gimple *> users = users_of (name);
  return std::all_of (users.begin (), users.end (), test);
}

tree
name_computed_by (gimple *stmt)
{
  if (!is_gimple_assign (stmt) || gimple_vuse (stmt))
    return NULL_TREE;
  tree name = gimple_assign_lhs (stmt);
  return TREE_CODE (name) == SSA_NAME ? name : NULL_TREE;
}

/* Whether STMT is a header PHI that takes over the last value of another, as
   in d = c, c = b.  That costs a move, which unrolling renames away.  */
bool
is_handed_on (gimple *stmt)
{
  if (!is_header_phi (stmt))
    return false;
  basic_block header = gimple_bb (stmt);
  tree next
      = PHI_ARG_DEF_FROM_EDGE (stmt, loop_latch_edge (header->loop_father));
  return TREE_CODE (next) == SSA_NAME
         && is_a<gphi *> (SSA_NAME_DEF_STMT (next))
         && gimple_bb (SSA_NAME_DEF_STMT (next)) == header;
}

} // namespace

cost
cost_model::in_loop (gimple *stmt)
{
  const auto [entry, fresh] = m_in_loop.try_emplace (stmt);
  cost &price = entry->second;
  if (!fresh || only_feeds_assumptions (stmt) || counts_iterations (stmt))
    return price;

  if (const std::optional<helium::mark> own = helium::mark_of (stmt))
    return price = { m_target.cost_of (lower (stmt, m_target)).size,
                     own->cycles, own->cycles };
  if (is_handed_on (stmt))
    return price = m_target.cost_of (sketch (1));
  tree name = name_computed_by (stmt);
  if (name && only_addresses (name))
    return price;
  const bool binary = name && gimple_num_ops (stmt) == 3;
  price = m_target.cost_of (
      lower (stmt, m_target, {},
             binary ? value::of_tree (gimple_assign_rhs2 (stmt)) : value ()));
  /* Strength reduction leaves one addition.  */
  if (const cost addition = m_target.cost_of (sketch (1));
      name && price.cycles > addition.cycles
      && loop_outer (loop_containing_stmt (stmt)) && is_affine (name))
    price = addition;
  return price;
}

cost
cost_model::in_copy (gimple *stmt, const environment &known)
{
  tree name = name_computed_by (stmt);
  if (only_feeds_assumptions (stmt) || (name && only_addresses (name)))
    return {};
  if (!name || gimple_num_ops (stmt) != 3)
    return m_target.cost_of (lower (stmt, m_target));
  return m_target.cost_of (lower (stmt, m_target,
                                  known[gimple_assign_rhs1 (stmt)],
                                  known[gimple_assign_rhs2 (stmt)]));
}

/* Only the header of a loop that tests at the top runs more often than its
   body.  */
double
cost_model::runs_of (basic_block block, const class loop *loop)
{
  return block->loop_father == loop && loop_outer (loop)
                 && dominated_by_p (CDI_DOMINATORS, loop->latch, block)
             ? 1
             : relative_frequency (block, loop->header);
}

cost
cost_model::of_body (class loop *loop, const statement_set &gone)
{
  cost total;
  for (basic_block block : blocks_of (loop))
    {
      const double share = runs_of (block, loop);
      for (gimple *stmt : statements_of (block))
        if (!gone.count (stmt))
          total += in_loop (stmt).repeated (share);
      if (block->loop_father != loop && block == block->loop_father->latch)
        total += of_back_edge (block->loop_father).repeated (share);
    }
  return total;
}

cost
cost_model::of_part (class loop *loop, const statement_set &statements)
{
  cost part = of_body (loop);
  part += of_body (loop, statements).times (-1);
  return part;
}

bool
cost_model::calls_dominate (class loop *loop, const statement_set &gone)
{
  statement_set without_calls;
  for (gimple *stmt : statements_of (loop))
    if (gone.count (stmt)
        || (is_opaque_call (stmt) && !is_foldable_call (as_a<gcall *> (stmt))))
      without_calls.insert (stmt);
  return 2 * of_body (loop, without_calls).cycles
         < of_body (loop, gone).cycles;
}

cost
cost_model::of_back_edge (class loop *loop)
{
  const auto [entry, fresh] = m_back_edges.try_emplace (loop);
  if (fresh)
    {
      const unsigned streams = streams_in (loop);
      entry->second = m_target.cost_of (m_target.back_edge (streams));
      if (has_free_back_edge && has_free_back_edge (loop))
        entry->second.cycles
            = m_target.cost_of (m_target.steps (streams)).cycles;
    }
  return entry->second;
}

cost
cost_model::of_moves (const class loop *loop)
{
  cost moves;
  for (gphi_iterator i = gsi_start_nonvirtual_phis (loop->header);
       !gsi_end_p (i); gsi_next_nonvirtual_phi (&i))
    moves += in_loop (i.phi ());
  return moves;
}

unsigned
cost_model::streams_in (class loop *loop)
{
  std::unordered_set<tree> objects;
  for (gimple *stmt : statements_of (loop))
    if (gimple_bb (stmt)->loop_father == loop && steps_through_memory (stmt))
      objects.insert (object_behind (memory_operand (stmt)));
  return objects.size ();
}

unsigned
cost_model::live_values (class loop *loop)
{
  std::unordered_set<tree> names;
  for (gimple *stmt : statements_of (loop))
    if (is_header_phi (stmt))
      names.insert (gimple_phi_result (stmt));
    else
      for (tree name : names_read_by (stmt))
        if (!defined_in (name, loop))
          names.insert (name);
  unsigned registers = 2;
  for (tree name : names)
    registers += general_registers_for (TREE_TYPE (name));
  return registers;
}

/* Pricing all that lies outside loops with care would take too long.  */
loop_summary
cost_model::summary_of (class loop *loop)
{
  const auto cycles_of = [this] (basic_block block) {
    sketch code (1);
    for (gimple *stmt : statements_of (block))
      if (is_opaque_call (stmt))
        code.push_back ({ op_kind::call });
      else if (const std::optional<helium::mark> own = helium::mark_of (stmt))
        code[0].count += own->cycles;
      else if (becomes_library_call (stmt))
        code.push_back ({ op_kind::library_call });
      else
        code[0].count += estimate_num_insns (stmt, &eni_time_weights);
    return m_target.cost_of (code).cycles;
  };
  if (!m_frequencies)
    m_frequencies = std::make_shared<frequencies> (m_target, cycles_of);
  return m_frequencies->summary_of (loop);
}

cost_model
cost_model::afresh () const
{
  cost_model fresh (m_target);
  fresh.m_frequencies = m_frequencies;
  return fresh;
}

bool
cost_model::is_affine (tree name)
{
  if (TREE_CODE (name) != SSA_NAME || SSA_NAME_IS_DEFAULT_DEF (name))
    return true;
  const auto [entry, fresh] = m_affine.try_emplace (name);
  if (fresh)
    {
      class loop *loop = gimple_bb (SSA_NAME_DEF_STMT (name))->loop_father;
      affine_iv evolution;
      entry->second = !loop_outer (loop)
                      || simple_iv (loop, loop, name, &evolution, true);
    }
  return entry->second;
}

/* Whether NAME is one of the sums and scalings that end up in addressing
   modes and in the increments of pointers.  */
bool
cost_model::only_addresses (tree name, unsigned depth)
{
  if (const auto found = m_addresses.find (name); found != m_addresses.end ())
    return found->second;

  gimple *stmt = SSA_NAME_DEF_STMT (name);
  const tree_code code = gimple_assign_rhs_code (stmt);
  const bool by_constant = gimple_num_ops (stmt) == 3
                           && CONSTANT_CLASS_P (gimple_assign_rhs2 (stmt));
  const bool folds_into_address
      = CONVERT_EXPR_CODE_P (code) || code == ADDR_EXPR
        || code == POINTER_PLUS_EXPR
        || ((code == PLUS_EXPR || code == MINUS_EXPR)
            && (by_constant || is_affine (name)))
        || (code == MULT_EXPR && by_constant
            && (integer_pow2p (gimple_assign_rhs2 (stmt))
                || is_affine (name)));
  const auto addresses = [&] (gimple *user) {
    if (memory_operand (user))
      return gimple_assign_rhs1 (user) != name;
    if (is_a<gphi *> (user) || is_a<gcond *> (user))
      return is_affine (name);
    tree result = name_computed_by (user);
    return result && only_addresses (result, depth + 1);
  };
  return m_addresses[name] = folds_into_address && depth < longest_use_chain
                             && !FLOAT_TYPE_P (TREE_TYPE (name))
                             && all_users (name, addresses);
}

/* As in if (i >= n) __builtin_unreachable ().  */
bool
cost_model::only_feeds_assumptions (gimple *stmt, unsigned depth)
{
  if (const auto found = m_assumptions.find (stmt);
      found != m_assumptions.end ())
    return found->second;
  bool assumption = false;
  if (is_a<gcond *> (stmt))
    for (edge out : gimple_bb (stmt)->succs)
      assumption |= assert_unreachable_fallthru_edge_p (out);
  else if (tree name = name_computed_by (stmt);
           name && depth < longest_use_chain)
    assumption = all_users (name, [&] (gimple *user) {
      return only_feeds_assumptions (user, depth + 1);
    });
  return m_assumptions[stmt] = assumption;
}

/* Whether STMT is an exit test of induction variables alone.  */
bool
cost_model::counts_iterations (gimple *stmt)
{
  const gcond *test = dyn_cast<gcond *> (stmt);
  class loop *loop = gimple_bb (stmt)->loop_father;
  if (!test || !loop_exits_from_bb_p (loop, gimple_bb (stmt)))
    return false;
  for (tree side : { gimple_cond_lhs (test), gimple_cond_rhs (test) })
    if (defined_in (side, loop) && !is_affine (side))
      return false;
  return true;
}

} // namespace loopcost
