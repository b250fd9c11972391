#include "loop/strides.h"
#include "loop/evaluator/memory.h"
#include "loop/shape.h"

namespace loopcost
{
namespace
{

stride
signed_value (tree number)
{
  if (TREE_CODE (number) != INTEGER_CST)
    return std::nullopt;
  return double (wi::to_wide (number).to_shwi ());
}

/* A + FACTOR * B.  */
stride
combine (stride a, stride factor, stride b)
{
  if (b == 0.0)
    return a;
  return a && factor && b ? stride (*a + *factor * *b) : std::nullopt;
}

/* Whether an index or the pointer of REFERENCE advances evenly in LOOP.  */
bool
advances (class loop *loop, tree reference)
{
  for (tree part = reference; part && REFERENCE_CLASS_P (part);
       part = TREE_OPERAND (part, 0))
    {
      tree moving = TREE_OPERAND (part, TREE_CODE (part) == ARRAY_REF);
      if (TREE_CODE (part) == TARGET_MEM_REF && TMR_INDEX (part))
        moving = TMR_INDEX (part);
      affine_iv iv;
      if (TREE_CODE (moving) == SSA_NAME
          && simple_iv (loop, loop, moving, &iv, true)
          && !integer_zerop (iv.step))
        return true;
    }
  return false;
}

} // namespace

bool
steps_through_memory (gimple *stmt)
{
  return advances (loop_containing_stmt (stmt), memory_operand (stmt));
}

/* With many stores that would take long to tell, and is unlikely.  */
statement_set
stable_loads (const class loop *loop)
{
  constexpr size_t most_stores = 8;
  std::vector<gimple *> loads, stores;
  for (gimple *stmt : statements_of (loop))
    if (gimple_vdef (stmt))
      stores.push_back (stmt);
    else if (memory_operand (stmt) && !gimple_has_volatile_ops (stmt))
      loads.push_back (stmt);

  statement_set stable;
  if (stores.size () <= most_stores)
    for (gimple *load : loads)
      if (std::none_of (stores.begin (), stores.end (), [&] (gimple *store) {
            return stmt_may_clobber_ref_p (store, memory_operand (load));
          }))
        stable.insert (load);
  return stable;
}

strides::strides (class loop *loop) : m_loop (loop)
{
  const statement_set stable = stable_loads (loop);
  for (basic_block block : blocks_in_dominator_order (loop))
    for (gimple *stmt : statements_of (block))
      for (tree name : names_set_by (stmt))
        m_names[name] = of_statement (stmt, stable);
}

stride
strides::of_value (tree operand) const
{
  if (!defined_in (operand, m_loop))
    return 0;
  const auto found = m_names.find (operand);
  return found == m_names.end () ? std::nullopt : found->second;
}

stride
strides::of_address (tree reference) const
{
  if (TREE_CODE (reference) == MEM_REF)
    return of_value (TREE_OPERAND (reference, 0));
  if (!handled_component_p (reference))
    return DECL_P (reference) ? stride (0) : std::nullopt;
  const stride base = of_address (TREE_OPERAND (reference, 0));
  if (TREE_CODE (reference) != ARRAY_REF)
    return base;
  return combine (base, signed_value (array_ref_element_size (reference)),
                  of_value (TREE_OPERAND (reference, 1)));
}

stride
strides::of_statement (gimple *stmt, const statement_set &stable) const
{
  if (affine_iv counter; is_header_phi (stmt))
    return simple_iv (m_loop, m_loop, gimple_phi_result (stmt), &counter,
                      false)
               ? signed_value (counter.step)
               : std::nullopt;
  if (!is_gimple_assign (stmt) || (gimple_vuse (stmt) && !stable.count (stmt)))
    return std::nullopt;
  const std::vector<tree> operands = names_read_by (stmt);
  if (std::all_of (operands.begin (), operands.end (),
                   [&] (tree name) { return of_value (name) == 0.0; }))
    return 0;

  tree first = gimple_assign_rhs1 (stmt);
  tree second = gimple_assign_rhs2 (stmt);
  switch (gimple_assign_rhs_code (stmt))
    {
    CASE_CONVERT:
      return of_value (first);
    case ADDR_EXPR:
      return of_address (TREE_OPERAND (first, 0));
    case PLUS_EXPR:
    case POINTER_PLUS_EXPR:
      return combine (of_value (first), 1, of_value (second));
    case MINUS_EXPR:
      return combine (of_value (first), -1, of_value (second));
    case MULT_EXPR:
      return of_value (second) == 0.0
                 ? combine (0, signed_value (second), of_value (first))
                 : std::nullopt;
    default:
      return std::nullopt;
    }
}

} // namespace loopcost
