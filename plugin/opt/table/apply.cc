#include "opt/table/apply.h"
#include "opt/rewrite/debug-values.h"
#include "opt/rewrite/emit.h"
#include "opt/table/pool.h"

namespace loopcost
{
namespace
{

class lookup_maker
{
public:
  void make (const table_lookup &lookup, const table_image &image);

private:
  tree iteration_number (class loop *loop);
  tree load (gimple_seq *sequence, const table_lookup &lookup,
             const table_image &image);

  std::unordered_map<const class loop *, tree> m_counters;
};

/* Whether the lookup for CANDIDATE serves USE.  */
bool
serves (const table_candidate &candidate, use_operand_p use)
{
  gimple *user = USE_STMT (use);
  basic_block reader = gimple_bb (user);
  if (!candidate.site)
    return !flow_bb_inside_loop_p (candidate.home, reader);
  if (gphi *phi = dyn_cast<gphi *> (user))
    reader = gimple_phi_arg_edge (phi, phi_arg_index_from_use (use))->src;
  return dominated_by_p (CDI_DOMINATORS, reader, candidate.site);
}

void
lookup_maker::make (const table_lookup &lookup, const table_image &image)
{
  const table_candidate &candidate = lookup.candidate;
  tree replacement = NULL_TREE;
  if (image.extents.empty ())
    replacement = image.cell (0, TREE_TYPE (candidate.name));
  else
    {
      gimple_seq sequence = nullptr;
      replacement = load (&sequence, lookup, image);
      gimple_seq_set_location (
          sequence, gimple_location (SSA_NAME_DEF_STMT (candidate.name)));
      gimple_stmt_iterator start = gsi_after_labels (candidate.site);
      gsi_insert_seq_before (&start, sequence, GSI_SAME_STMT);
    }
  replace_uses (candidate.name, replacement,
                [&] (use_operand_p use) { return serves (candidate, use); });
}

tree
lookup_maker::iteration_number (class loop *loop)
{
  tree &counter = m_counters[loop];
  if (!counter)
    counter = add_counter (loop, size_zero_node, size_one_node).before;
  return counter;
}

tree
lookup_maker::load (gimple_seq *sequence, const table_lookup &lookup,
                    const table_image &image)
{
  tree cell = table_for (image);
  for (class loop *loop : lookup.candidate.dimensions)
    cell = build4 (ARRAY_REF, TREE_TYPE (TREE_TYPE (cell)), cell,
                   iteration_number (loop), NULL_TREE, NULL_TREE);
  tree result = make_ssa_name (image.element_type);
  gimple_seq_add_stmt_without_update (sequence,
                                      gimple_build_assign (result, cell));

  tree type = TREE_TYPE (lookup.candidate.name);
  const auto [scale, offset] = lookup.relation;
  if (scale != 1 || offset != 0)
    {
      tree wrapping = unsigned_type_for (type);
      result = gimple_build (sequence, MULT_EXPR, wrapping,
                             gimple_convert (sequence, wrapping, result),
                             build_int_cst (wrapping, scale));
      result = gimple_build (sequence, PLUS_EXPR, wrapping, result,
                             build_int_cst (wrapping, offset));
    }
  return gimple_convert (sequence, type, result);
}

/* GCC removes the rest by itself, but it would keep a call such as sqrt for
   the sake of errno.  The evaluator has seen that none of these sets it.  */
void
remove_unused (const std::vector<gimple *> &dead_statements)
{
  for (auto dead = dead_statements.rbegin (); dead != dead_statements.rend ();
       ++dead)
    {
      tree name = gimple_get_lhs (*dead);
      if (!name || !has_zero_uses (name))
        continue;
      gimple_stmt_iterator position = gsi_for_stmt (*dead);
      if (is_a<gphi *> (*dead))
        remove_phi_node (&position, true);
      else
        {
          unlink_stmt_vdef (*dead);
          gsi_remove (&position, true);
          release_defs (*dead);
        }
    }
}

} // namespace

void
make_lookups (const std::vector<const table_group *> &groups)
{
  lookup_maker maker;
  for (const table_group *group : groups)
    for (const table_lookup &lookup : group->lookups)
      maker.make (lookup, group->images[lookup.image]);
  for (const table_group *group : groups)
    {
      std::for_each (group->dead_loops.begin (), group->dead_loops.end (),
                     forget_debug_values);
      remove_unused (group->dead_statements);
    }
  scev_reset ();
  update_ssa (TODO_update_ssa_only_virtuals);
}

} // namespace loopcost
