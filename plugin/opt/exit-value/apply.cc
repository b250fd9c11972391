#include "opt/exit-value/apply.h"
#include "loop/recurrence/binomial.h"
#include "loop/shape.h"
#include "opt/rewrite/copies.h"
#include "opt/rewrite/debug-values.h"
#include "opt/rewrite/emit.h"

namespace loopcost
{
namespace
{

class term_emitter
{
public:
  explicit term_emitter (gimple_seq *sequence)
      : m_sequence (sequence), m_leaves (sequence)
  {
  }

  /* VALUE modulo 2^width in the unsigned TYPE.  */
  tree emit (const term *value, tree type);

private:
  tree compute (const term &value, tree type);
  tree binomial (const term &value, tree type);
  tree falling_product (tree count, unsigned k, tree type);

  tree
  build (tree_code code, tree a, tree b)
  {
    return gimple_build (m_sequence, code, TREE_TYPE (a), a, b);
  }
  tree
  build (tree_code code, tree a, HOST_WIDE_INT b)
  {
    return build (code, a, build_int_cst (TREE_TYPE (a), b));
  }

  gimple_seq *m_sequence;
  wrapping_emitter m_leaves;
  std::map<std::pair<const term *, tree>, tree> m_emitted;
};

tree
term_emitter::emit (const term *value, tree type)
{
  tree &result = m_emitted[{ value, type }];
  if (!result)
    result = compute (*value, type);
  return result;
}

tree
term_emitter::compute (const term &value, tree type)
{
  if (value.kind == term::form::constant)
    return wide_int_to_tree (type, value.number);
  if (value.kind == term::form::binomial)
    return binomial (value, type);
  if (value.kind == term::form::leaf)
    {
      /* A pointer converts only to an integer of its own width.  */
      tree leaf = m_leaves.emit (value.node);
      if (POINTER_TYPE_P (TREE_TYPE (leaf)))
        leaf = gimple_convert (m_sequence,
                               unsigned_type_for (TREE_TYPE (leaf)), leaf);
      return gimple_convert (m_sequence, type, leaf);
    }
  tree left = emit (value.left, type);
  tree right = emit (value.right, type);
  return build (value.kind == term::form::sum ? PLUS_EXPR : MULT_EXPR, left,
                right);
}

tree
term_emitter::binomial (const term &value, tree type)
{
  tree count = gimple_convert (m_sequence, value.node,
                               emit (value.left, closing_type (value.node)));
  const auto [low, high] = inverse_of_odd_factorial (value.k);
  const term_constant inverse
      = term_constant (high) << HOST_BITS_PER_WIDE_INT | term_constant (low);
  return build (MULT_EXPR, falling_product (count, value.k, type),
                wide_int_to_tree (type, inverse));
}

/* COUNT * (COUNT - 1) * ... over K factors, without the twos in K!.  Dividing
   afterwards would take wider arithmetic, so they come out first: of two
   neighbours m and m - 1 one is (m - 1) | 1 and the other is 2 * (m >> 1), and
   those halves are neighbours again.  */
tree
term_emitter::falling_product (tree count, unsigned k, tree type)
{
  tree n = gimple_convert (m_sequence, type, count);
  tree product
      = k % 2 ? build (PLUS_EXPR, n, 1 - int (k)) : build_one_cst (type);
  if (k < 2)
    return product;
  for (int pair = 0; pair < int (k / 2); pair++)
    product
        = build (MULT_EXPR, product,
                 build (BIT_IOR_EXPR, build (PLUS_EXPR, n, -2 * pair - 1), 1));
  tree halves = falling_product (build (RSHIFT_EXPR, count, 1), k / 2, type);
  return build (MULT_EXPR, product, halves);
}

tree
convert_back (gimple_seq *sequence, tree type, tree value)
{
  if (POINTER_TYPE_P (type))
    value = gimple_convert (sequence, unsigned_type_for (type), value);
  return gimple_convert (sequence, type, value);
}

/* The header of a loop that goes will run once, so a copy of its test tells
   whether the loop would have run at all.  Returns the edge round CLOSING.  */
edge
add_bypass (basic_block closing, edge exit)
{
  gcond *test = as_a<gcond *> (gimple_copy (test_ending (exit->src)));
  const int sense = sense_of (exit);
  basic_block join = split_edge (single_succ_edge (closing));
  basic_block fork = split_edge (single_pred_edge (closing));
  set_immediate_dominator (CDI_DOMINATORS, join, fork);
  return append_branch (single_succ_edge (fork), test, join, sense,
                        profile_probability::unlikely ());
}

} // namespace

void
close_exit_values (const exit_values &values)
{
  class loop *loop = values.loop;
  gimple_seq sequence = nullptr;
  term_emitter emitter (&sequence);
  std::vector<tree> results;
  results.reserve (values.closed.size ());
  for (const auto &[name, value] : values.closed)
    results.push_back (
        convert_back (&sequence, TREE_TYPE (name),
                      emitter.emit (value, closing_type (TREE_TYPE (name)))));

  edge exit = single_exit (loop);
  const auto variables = variables_at (loop, exit);
  gimple_seq_set_location (sequence,
                           gimple_location (test_ending (exit->src)));
  basic_block closing = split_edge (exit);
  gimple_stmt_iterator after = gsi_last_bb (closing);
  gsi_insert_seq_after (&after, sequence, GSI_NEW_STMT);
  edge bypass = values.skip_if_empty ? add_bypass (closing, exit) : nullptr;

  gimple_stmt_iterator joined = gsi_last_bb (bypass ? bypass->dest : closing);
  for (size_t i = 0; i < results.size (); i++)
    {
      tree name = values.closed[i].first;
      tree result = bypass ? make_ssa_name (TREE_TYPE (name)) : results[i];
      replace_uses (name, result, [&] (use_operand_p use) {
        basic_block reader = gimple_bb (USE_STMT (use));
        return !flow_bb_inside_loop_p (loop, reader)
               && !(bypass && reader == bypass->src);
      });
      if (bypass)
        {
          gphi *merge = create_phi_node (result, bypass->dest);
          add_phi_arg (merge, name, bypass, UNKNOWN_LOCATION);
          add_phi_arg (merge, results[i], single_succ_edge (closing),
                       UNKNOWN_LOCATION);
        }
      for (const auto &[variable, value] : variables)
        if (value == name)
          gsi_insert_after (
              &joined, gimple_build_debug_bind (variable, result, nullptr),
              GSI_NEW_STMT);
    }

  if (!values.facts.loop_goes)
    return;
  forget_debug_values (loop);
  force_branch (single_exit (loop));
}

} // namespace loopcost
