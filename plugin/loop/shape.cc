#include "loop/shape.h"
#include "loop/asm-text.h"

namespace loopcost
{
namespace
{

void
append_statements (basic_block block, std::vector<gimple *> &statements)
{
  for (gphi_iterator i = gsi_start_nonvirtual_phis (block); !gsi_end_p (i);
       gsi_next_nonvirtual_phi (&i))
    statements.push_back (i.phi ());
  for (gimple_stmt_iterator i = gsi_start_nondebug_after_labels_bb (block);
       !gsi_end_p (i); gsi_next_nondebug (&i))
    statements.push_back (gsi_stmt (i));
}

std::vector<basic_block>
take_body (basic_block *body, const class loop *loop)
{
  std::vector<basic_block> blocks (body, body + loop->num_nodes);
  free (body);
  return blocks;
}

std::optional<trip_limit>
limit_from (class loop *loop, edge exit)
{
  tree_niter_desc count;
  if (!count_exit (loop, exit, count))
    return std::nullopt;
  const bool bottom = exits_at_bottom (loop, exit);
  if (integer_nonzerop (count.may_be_zero))
    return trip_limit{ exit, 0, true, bottom };
  const bool constant = TREE_CODE (count.niter) == INTEGER_CST;
  const widest_int runs
      = constant ? widest_int (wi::to_widest (count.niter)) : count.max;
  if (!wi::fits_shwi_p (runs))
    return std::nullopt;
  return trip_limit{ exit, runs.to_uhwi (),
                     constant && integer_zerop (count.may_be_zero),
                     runs.to_uhwi () + bottom };
}

const char *
obstacle_in (basic_block block)
{
  if (bb_has_abnormal_pred (block) && !bb_has_eh_pred (block))
    return "setjmp or a computed goto can enter its body";
  for (edge out : block->succs)
    {
      if (out->flags & EDGE_ABNORMAL)
        return "longjmp or a computed goto can leave its body";
      if (out->flags & EDGE_IRREDUCIBLE_LOOP)
        return "it is part of a cycle with several entries";
    }
  return defines_symbol (block) ? "an asm in its body defines a named label"
                                : nullptr;
}

} // namespace

std::vector<basic_block>
blocks_of (const class loop *loop)
{
  return take_body (get_loop_body (loop), loop);
}

std::vector<basic_block>
blocks_in_dominator_order (const class loop *loop)
{
  return take_body (get_loop_body_in_dom_order (loop), loop);
}

std::vector<basic_block>
blocks_in_order (const class loop *loop)
{
  std::vector<basic_block> blocks;
  std::unordered_set<basic_block> seen{ loop->header };
  for (std::vector<std::pair<basic_block, unsigned>> path{
           { loop->header, 0 } };
       !path.empty ();)
    if (auto &[block, way] = path.back (); way == EDGE_COUNT (block->succs))
      {
        blocks.push_back (block);
        path.pop_back ();
      }
    else if (basic_block next = (*block->succs)[way++]->dest;
             flow_bb_inside_loop_p (loop, next) && seen.insert (next).second)
      path.emplace_back (next, 0);
  std::reverse (blocks.begin (), blocks.end ());
  return blocks;
}

std::vector<basic_block>
blocks_in_order (function *fun)
{
  std::vector<int> order (n_basic_blocks_for_fn (fun));
  order.resize (
      pre_and_rev_post_order_compute_fn (fun, nullptr, order.data (), false));
  std::vector<basic_block> blocks;
  blocks.reserve (order.size ());
  for (const int index : order)
    blocks.push_back (BASIC_BLOCK_FOR_FN (fun, index));
  return blocks;
}

std::vector<gimple *>
statements_of (basic_block block)
{
  std::vector<gimple *> statements;
  append_statements (block, statements);
  return statements;
}

std::vector<gimple *>
statements_of (const class loop *loop)
{
  std::vector<gimple *> statements;
  for (basic_block block : blocks_of (loop))
    append_statements (block, statements);
  return statements;
}

std::vector<basic_block>
own_blocks (const class loop *loop)
{
  std::vector<basic_block> blocks = loop_outer (loop)
                                        ? blocks_in_dominator_order (loop)
                                        : blocks_in_order (cfun);
  blocks.erase (std::remove_if (blocks.begin (), blocks.end (),
                                [loop] (basic_block block) {
                                  return block->loop_father != loop;
                                }),
                blocks.end ());
  return blocks;
}

std::vector<gimple *>
own_statements (const class loop *loop)
{
  std::vector<gimple *> statements;
  for (basic_block block : own_blocks (loop))
    append_statements (block, statements);
  return statements;
}

std::vector<tree>
names_in (tree expression)
{
  std::vector<tree> names;
  walk_tree_without_duplicates (
      &expression,
      [] (tree *part, int *, void *found) {
        if (TREE_CODE (*part) == SSA_NAME)
          static_cast<std::vector<tree> *> (found)->push_back (*part);
        return NULL_TREE;
      },
      &names);
  return names;
}

std::vector<tree>
names_set_by (gimple *stmt)
{
  std::vector<tree> names;
  ssa_op_iter operands;
  def_operand_p name;
  FOR_EACH_PHI_OR_STMT_DEF (name, stmt, operands, SSA_OP_DEF)
  names.push_back (DEF_FROM_PTR (name));
  return names;
}

std::vector<tree>
names_read_by (gimple *stmt)
{
  std::vector<tree> names;
  ssa_op_iter operands;
  use_operand_p operand;
  FOR_EACH_PHI_OR_STMT_USE (operand, stmt, operands, SSA_OP_USE)
  if (TREE_CODE (USE_FROM_PTR (operand)) == SSA_NAME)
    names.push_back (USE_FROM_PTR (operand));
  return names;
}

gcond *
test_ending (basic_block block)
{
  return safe_dyn_cast<gcond *> (gsi_stmt (gsi_last_nondebug_bb (block)));
}

bool
defined_in (tree operand, const class loop *loop)
{
  if (TREE_CODE (operand) != SSA_NAME)
    return false;
  basic_block block = gimple_bb (SSA_NAME_DEF_STMT (operand));
  return block && flow_bb_inside_loop_p (loop, block);
}

bool
follows_from (tree operand, const class loop *loop,
              const std::function<bool (gimple *)> &source)
{
  std::set<tree> seen;
  for (std::vector<tree> names{ operand }; !names.empty ();)
    {
      tree name = names.back ();
      names.pop_back ();
      if (!defined_in (name, loop) || !seen.insert (name).second)
        continue;
      if (source (SSA_NAME_DEF_STMT (name)))
        return true;
      for (tree input : names_read_by (SSA_NAME_DEF_STMT (name)))
        names.push_back (input);
    }
  return false;
}

bool
varies_in (tree operand, const class loop *loop)
{
  return follows_from (operand, loop,
                       [] (gimple *stmt) { return is_a<gphi *> (stmt); });
}

std::vector<gimple *>
users_of (tree name)
{
  std::vector<gimple *> users;
  imm_use_iterator uses;
  use_operand_p use;
  FOR_EACH_IMM_USE_FAST (use, uses, name)
  if (!is_gimple_debug (USE_STMT (use)))
    users.push_back (USE_STMT (use));
  return users;
}

bool
used_after (tree name, const class loop *loop)
{
  const std::vector<gimple *> users = users_of (name);
  return std::any_of (users.begin (), users.end (), [&] (gimple *user) {
    return !flow_bb_inside_loop_p (loop, gimple_bb (user));
  });
}

std::vector<edge>
steady_exits (class loop *loop)
{
  std::vector<edge> exits;
  for (edge exit : get_loop_exit_edges (loop))
    if (test_ending (exit->src)
        && just_once_each_iteration_p (loop, exit->src))
      exits.push_back (exit);
  /* They all dominate the latch, so this is their order in an iteration.  */
  std::sort (exits.begin (), exits.end (), [] (edge a, edge b) {
    return a != b && dominated_by_p (CDI_DOMINATORS, b->src, a->src);
  });
  return exits;
}

bool
is_miscounted (edge exit, const tree_niter_desc &found)
{
  const tree_code stays = staying_condition (exit);
  if (stays == NE_EXPR || stays == EQ_EXPR || found.cmp != NE_EXPR
      || TREE_CODE (found.niter) != INTEGER_CST
      || TREE_CODE (found.control.step) != INTEGER_CST)
    return false;
  const widest_int step
      = widest_int::from (wi::to_wide (found.control.step), SIGNED);
  return !wi::fits_to_tree_p (wi::abs (step) * wi::to_widest (found.niter),
                              TREE_TYPE (found.niter));
}

bool
count_exit (class loop *loop, edge exit, tree_niter_desc &found)
{
  return number_of_iterations_exit (loop, exit, &found, /*warn=*/false)
         && !is_miscounted (exit, found);
}

bool
exits_at_bottom (const class loop *loop, edge exit)
{
  return single_pred_p (loop->latch) && single_pred (loop->latch) == exit->src
         && empty_block_p (loop->latch);
}

std::optional<trip_limit>
find_trip_limit (class loop *loop)
{
  std::optional<trip_limit> tightest;
  for (edge exit : steady_exits (loop))
    if (const std::optional<trip_limit> limit = limit_from (loop, exit))
      if (!tightest || limit->latch_runs < tightest->latch_runs)
        tightest = limit;
  return tightest;
}

bool
defines_symbol (basic_block block)
{
  for (gimple *stmt : statements_of (block))
    if (const gasm *text = dyn_cast<gasm *> (stmt))
      if (may_define_symbol (gimple_asm_string (text)))
        return true;
  return false;
}

unsigned
vector_lanes (const class loop *loop)
{
  unsigned lanes = 0;
  for (gimple *stmt : statements_of (loop))
    if (tree result = gimple_get_lhs (stmt);
        result && VECTOR_TYPE_P (TREE_TYPE (result)))
      lanes = std::max<unsigned> (
          lanes,
          estimated_poly_value (TYPE_VECTOR_SUBPARTS (TREE_TYPE (result))));
  return lanes;
}

bool
is_opaque_call (gimple *stmt)
{
  if (!is_gimple_call (stmt) || gimple_call_internal_p (stmt))
    return false;
  if (gimple_inexpensive_call_p (as_a<gcall *> (stmt)))
    return false;
  /* GCC expands a short copy or fill of constant size.  */
  constexpr unsigned longest_inline_move = 64;
  if (gimple_call_builtin_p (stmt, BUILT_IN_MEMCPY)
      || gimple_call_builtin_p (stmt, BUILT_IN_MEMSET))
    {
      tree bytes = gimple_call_arg (stmt, 2);
      return !tree_fits_uhwi_p (bytes)
             || tree_to_uhwi (bytes) > longest_inline_move;
    }
  return true;
}

bool
is_atomic_call (const gimple *call)
{
  if (!gimple_call_builtin_p (call, BUILT_IN_NORMAL))
    return gimple_call_internal_p (call, IFN_ATOMIC_COMPARE_EXCHANGE);
  /* They have no other mark in common.  */
  const char *name
      = IDENTIFIER_POINTER (DECL_NAME (gimple_call_fndecl (call)));
  return startswith (name, "__atomic_") || startswith (name, "__sync_");
}

const char *
copying_obstacle (class loop *loop)
{
  if (loop->simduid || loop->in_oacc_kernels_region || loop->force_vectorize)
    return "it belongs to an OpenMP or OpenACC construct";
  for (basic_block block : blocks_of (loop))
    if (const char *obstacle = obstacle_in (block))
      return obstacle;
  return can_duplicate_loop_p (loop) ? nullptr : "GCC cannot copy its body";
}

std::vector<gimple *>
freed_with (const std::vector<gimple *> &roots, const std::vector<tree> &kept,
            const statement_set *among)
{
  std::vector<gimple *> freed = roots;
  statement_set is_freed (roots.begin (), roots.end ());
  const std::unordered_set<tree> stays (kept.begin (), kept.end ());
  for (size_t next = 0; next < freed.size (); next++)
    for (tree name : names_read_by (freed[next]))
      {
        gimple *source = SSA_NAME_DEF_STMT (name);
        if (stays.count (name) || is_freed.count (source)
            || gimple_has_side_effects (source)
            || (among ? !among->count (source)
                      : gimple_bb (source) != gimple_bb (freed[next])
                            || is_a<gphi *> (source)))
          continue;
        /* What a loop hands round is used by its own PHI.  */
        const std::vector<gimple *> users = users_of (name);
        if (std::all_of (users.begin (), users.end (), [&] (gimple *user) {
              return is_freed.count (user) || (among && among->count (user));
            }))
          {
            is_freed.insert (source);
            freed.push_back (source);
          }
      }
  return freed;
}

} // namespace loopcost
