#include "analysis/cost/statement-cost.h"
#include "analysis/cost/heat.h"
#include "analysis/evaluator/folder.h"
#include "analysis/evaluator/memory.h"
#include "analysis/loop-shape.h"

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

  if (is_handed_on (stmt))
    return price = { 1, 1 };
  tree name = name_computed_by (stmt);
  if (name && only_addresses (name))
    return price;
  const bool binary = name && gimple_num_ops (stmt) == 3;
  price = m_prices.of_statement (
      stmt, {},
      binary ? value::of_tree (gimple_assign_rhs2 (stmt)) : value ());
  /* Strength reduction leaves one addition.  */
  if (name && price.cycles > 1 && is_affine (name))
    price = { 1, 1 };
  return price;
}

cost
cost_model::in_copy (gimple *stmt, const environment &known)
{
  tree name = name_computed_by (stmt);
  if (only_feeds_assumptions (stmt) || (name && only_addresses (name)))
    return {};
  if (!name || gimple_num_ops (stmt) != 3)
    return m_prices.of_statement (stmt, {}, {});
  return m_prices.of_statement (stmt, known[gimple_assign_rhs1 (stmt)],
                                known[gimple_assign_rhs2 (stmt)]);
}

cost
cost_model::of_body (class loop *loop, const statement_set &gone)
{
  cost total;
  for (basic_block block : blocks_of (loop))
    {
      const double frequency = relative_frequency (block, loop->header);
      /* Only the header of a loop that tests at the top runs more often than
         its body.  */
      const double share
          = block->loop_father == loop
                    && dominated_by_p (CDI_DOMINATORS, loop->latch, block)
                ? 1
                : frequency;
      for (gimple *stmt : statements_of (block))
        if (!gone.count (stmt))
          {
            const cost price = in_loop (stmt);
            total += { price.size, price.cycles * share };
          }
      if (block->loop_father != loop && block == block->loop_father->latch)
        total += { back_edge_size, of_back_edge ().cycles * share };
    }
  return total;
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

double
cost_model::latency (gimple *stmt)
{
  constexpr double load_latency = 4;
  return gimple_assign_load_p (stmt) ? load_latency : in_loop (stmt).cycles;
}

loop_heat
cost_model::heat_of (class loop *loop)
{
  if (m_shares.empty ())
    m_shares = shares_of_time ();
  loop_heat heat = loopcost::heat_of (loop);
  heat.share = m_shares[loop->num];
  return heat;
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
