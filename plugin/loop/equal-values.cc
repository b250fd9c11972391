#include "loop/equal-values.h"
#include "loop/addresses.h"

namespace loopcost
{
namespace
{

/* The last of the blocks that define the names in VALUE, if all names that it
   defines are results of PHIs.  Each of the others dominates it.  */
basic_block
last_merge_in (tree value)
{
  std::vector<gimple *> definitions;
  const auto collect = [] (tree *node, int *, void *found) {
    if (TREE_CODE (*node) == SSA_NAME && !SSA_NAME_IS_DEFAULT_DEF (*node))
      static_cast<std::vector<gimple *> *> (found)->push_back (
          SSA_NAME_DEF_STMT (*node));
    return NULL_TREE;
  };
  walk_tree (&value, collect, &definitions, nullptr);

  for (const gimple *phi : definitions)
    if (basic_block block = gimple_bb (phi);
        std::all_of (definitions.begin (), definitions.end (),
                     [&] (const gimple *other) {
                       return gimple_bb (other) == block
                                  ? is_a<const gphi *> (other)
                                  : dominated_by_p (CDI_DOMINATORS, block,
                                                    gimple_bb (other));
                     }))
      return block;
  return nullptr;
}

/* VALUE, with the arguments for WAY in place of the PHIs that it leads to.  */
tree
arriving_by (edge way, tree value)
{
  const auto replace = [] (tree *node, int *descend, void *data) {
    edge way = static_cast<edge> (data);
    if (TREE_CODE (*node) == SSA_NAME
        && gimple_bb (SSA_NAME_DEF_STMT (*node)) == way->dest)
      {
        *node = PHI_ARG_DEF_FROM_EDGE (SSA_NAME_DEF_STMT (*node), way);
        *descend = false;
      }
    return NULL_TREE;
  };
  value = unshare_expr (value);
  walk_tree (&value, replace, way, nullptr);
  return value;
}

/* Whether VALUE is zero by each way into the last merge.  On a back edge it
   is enough that it has not changed.  */
bool
is_always_zero (tree value, unsigned merges_left)
{
  constexpr unsigned most_ways = 4;
  /* Only the step in the middle sees through copies.  */
  value = expanded (expand_simple_operations (expanded (value)));
  if (integer_zerop (value))
    return true;
  basic_block merge = merges_left ? last_merge_in (value) : nullptr;
  if (!merge || EDGE_COUNT (merge->preds) > most_ways)
    return false;
  for (edge way : merge->preds)
    {
      tree arriving = arriving_by (way, value);
      tree change = build2 (MINUS_EXPR, TREE_TYPE (value), arriving, value);
      if (!is_always_zero (arriving, merges_left - 1)
          && !(dominated_by_p (CDI_DOMINATORS, way->src, merge)
               && is_always_zero (change, merges_left - 1)))
        return false;
    }
  return true;
}

} // namespace

bool
same_value (tree a, tree b)
{
  constexpr unsigned most_merges = 3;
  tree bits = unsigned_type_for (TREE_TYPE (a));
  return TYPE_PRECISION (bits) == TYPE_PRECISION (TREE_TYPE (b))
         && is_always_zero (fold_build2 (MINUS_EXPR, bits,
                                         fold_convert (bits, a),
                                         fold_convert (bits, b)),
                            most_merges);
}

} // namespace loopcost
