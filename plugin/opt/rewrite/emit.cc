#include "opt/rewrite/emit.h"

namespace loopcost
{

counter
add_counter (class loop *loop, tree start, tree step)
{
  tree type = TREE_TYPE (start);
  const counter made{ make_ssa_name (type), make_ssa_name (type) };
  gimple_stmt_iterator end = gsi_last_bb (loop->latch);
  if (!gsi_end_p (end) && stmt_ends_bb_p (gsi_stmt (end)))
    end = gsi_last_bb (split_edge (loop_latch_edge (loop)));

  gphi *phi = create_phi_node (made.before, loop->header);
  gsi_insert_after (
      &end, gimple_build_assign (made.after, PLUS_EXPR, made.before, step),
      GSI_NEW_STMT);
  add_phi_arg (phi, start, loop_preheader_edge (loop), UNKNOWN_LOCATION);
  add_phi_arg (phi, made.after, loop_latch_edge (loop), UNKNOWN_LOCATION);
  return made;
}

edge
append_branch (edge onward, gcond *test, basic_block elsewhere, int flag,
               profile_probability chance)
{
  gimple_stmt_iterator end = gsi_last_bb (onward->src);
  gsi_insert_after (&end, test, GSI_NEW_STMT);
  onward->flags &= ~EDGE_FALLTHRU;
  onward->flags |= flag ^ (EDGE_TRUE_VALUE | EDGE_FALSE_VALUE);
  onward->probability = chance.invert ();
  edge added = make_edge (onward->src, elsewhere, flag);
  added->probability = chance;
  rescan_loop_exit (added, /*new_edge=*/true, /*removed=*/false);
  return added;
}

gasm *
build_asm (const std::string &text, const std::vector<tree> &outputs,
           const std::vector<tree> &inputs,
           const std::vector<std::string> &clobbers)
{
  const auto list_of = [] (const std::vector<tree> &operands) {
    vec<tree, va_gc> *list = nullptr;
    for (tree operand : operands)
      vec_safe_push (list, operand);
    return list;
  };
  std::vector<tree> spoilt;
  spoilt.reserve (clobbers.size ());
  for (const std::string &name : clobbers)
    spoilt.push_back (build_tree_list (
        NULL_TREE, build_string (name.size () + 1, name.c_str ())));
  gasm *stmt
      = gimple_build_asm_vec (text.c_str (), list_of (inputs),
                              list_of (outputs), list_of (spoilt), nullptr);
  for (tree output : outputs)
    if (TREE_CODE (TREE_VALUE (output)) == SSA_NAME)
      SSA_NAME_DEF_STMT (TREE_VALUE (output)) = stmt;
  return stmt;
}

tree
asm_operand (const char *constraint, tree value)
{
  tree text = build_string (strlen (constraint) + 1, constraint);
  return build_tree_list (build_tree_list (NULL_TREE, text), value);
}

tree
conceal (tree value, gimple_stmt_iterator *at)
{
  tree copy = make_ssa_name (TREE_TYPE (value));
  gasm *identity = build_asm ("", { asm_operand ("=r", copy) },
                              { asm_operand ("0", value) });
  gsi_insert_before (at, identity, GSI_SAME_STMT);
  return copy;
}

void
replace_uses (tree name, tree replacement,
              const std::function<bool (use_operand_p)> &chosen)
{
  imm_use_iterator uses;
  gimple *user;
  FOR_EACH_IMM_USE_STMT (user, uses, name)
  {
    bool changed = false;
    use_operand_p use;
    FOR_EACH_IMM_USE_ON_STMT (use, uses)
    if (chosen (use))
      {
        SET_USE (use, replacement);
        changed = true;
      }
    if (!changed || is_a<gphi *> (user))
      continue;
    /* A constant index can make an address invariant.  */
    if (is_gimple_assign (user) && gimple_assign_rhs_code (user) == ADDR_EXPR)
      recompute_tree_invariant_for_addr_expr (gimple_assign_rhs1 (user));
    update_stmt (user);
  }
}

tree
wrapping_emitter::emit (tree expression)
{
  if (TREE_OVERFLOW_P (expression))
    return drop_tree_overflow (expression);
  if (m_rename && TREE_CODE (expression) == SSA_NAME)
    return m_rename (expression);
  if (TREE_CODE (expression) == ADDR_EXPR)
    mark_addressable (TREE_OPERAND (expression, 0));
  if (is_gimple_val (expression))
    return unshare_expr (expression);
  const auto found = m_emitted.find (expression);
  if (found != m_emitted.end ())
    return found->second;
  tree result = emit_operation (expression);
  return m_emitted[expression] = result;
}

tree
wrapping_emitter::emit_operation (tree expression)
{
  tree_code code = TREE_CODE (expression);
  tree type = TREE_TYPE (expression);
  if (CONVERT_EXPR_CODE_P (code) || code == NON_LVALUE_EXPR)
    return gimple_convert (m_sequence, type,
                           emit (TREE_OPERAND (expression, 0)));

  const bool may_overflow = code == PLUS_EXPR || code == MINUS_EXPR
                            || code == MULT_EXPR || code == NEGATE_EXPR
                            || code == POINTER_PLUS_EXPR
                            || code == POINTER_DIFF_EXPR;
  tree working = may_overflow ? unsigned_type_for (type) : type;
  std::array<tree, 3> operands{};
  for (int i = 0; i < TREE_OPERAND_LENGTH (expression); i++)
    {
      operands[i] = emit (TREE_OPERAND (expression, i));
      if (may_overflow)
        operands[i] = gimple_convert (m_sequence, working, operands[i]);
    }

  const auto [a, b, c] = operands;
  if (code == TRUTH_NOT_EXPR)
    return gimple_build (m_sequence, EQ_EXPR, type, a,
                         build_zero_cst (TREE_TYPE (a)));
  code = code == POINTER_PLUS_EXPR   ? PLUS_EXPR
         : code == POINTER_DIFF_EXPR ? MINUS_EXPR
         : code == TRUTH_AND_EXPR    ? BIT_AND_EXPR
         : code == TRUTH_OR_EXPR     ? BIT_IOR_EXPR
                                     : code;
  tree result = c   ? gimple_build (m_sequence, code, working, a, b, c)
                : b ? gimple_build (m_sequence, code, working, a, b)
                    : gimple_build (m_sequence, code, working, a);
  return gimple_convert (m_sequence, type, result);
}

} // namespace loopcost
