#include "opt/partial-unroll/addresses.h"
#include "loop/evaluator/memory.h"
#include "loop/shape.h"
#include "machine/lowering.h"
#include "machine/target.h"
#include "opt/rewrite/emit.h"

namespace loopcost
{
namespace
{

/* Keeps the search for an anchor from taking quadratic time.  */
constexpr size_t most_anchors = 64;
constexpr unsigned longest_chain = 256;

/* An address as a sum of SSA names, each times a constant, and a constant.
   All of it wraps at the width of a pointer.  */
class linear_form
{
public:
  linear_form (tree address, const class loop *loop) : m_loop (loop)
  {
    aff_combination_const (&m_sum, sizetype, 0);
    add (address, 1);
  }

  /* How far this lies beyond OTHER, if that is a constant.  */
  std::optional<HOST_WIDE_INT>
  beyond (const linear_form &other) const
  {
    aff_tree difference = other.m_sum, own = m_sum;
    aff_combination_scale (&difference, -1);
    aff_combination_add (&difference, &own);
    widest_int offset;
    if (!aff_combination_const_p (&difference)
        || !difference.offset.is_constant (&offset))
      return std::nullopt;
    return offset.to_shwi ();
  }

private:
  void add (tree value, const widest_int &factor);
  tree definition_of (tree name) const;

  const class loop *m_loop;
  aff_tree m_sum;
  unsigned m_steps = 0;
};

bool
is_pointer_sized (tree value)
{
  tree type = TREE_TYPE (value);
  return (INTEGRAL_TYPE_P (type) || POINTER_TYPE_P (type))
         && TYPE_PRECISION (type) == TYPE_PRECISION (sizetype);
}

/* What sets NAME in the present iteration, as an expression; null if that is
   not plain arithmetic.  */
tree
linear_form::definition_of (tree name) const
{
  gimple *stmt = SSA_NAME_DEF_STMT (name);
  if (!defined_in (name, m_loop) || gimple_bb (stmt)->loop_father != m_loop)
    return NULL_TREE;
  if (is_a<gphi *> (stmt))
    return single_pred_p (gimple_bb (stmt)) ? gimple_phi_arg_def (stmt, 0)
                                            : NULL_TREE;
  if (!is_gimple_assign (stmt) || gimple_vuse (stmt))
    return NULL_TREE;
  const tree_code code = gimple_assign_rhs_code (stmt);
  tree first = gimple_assign_rhs1 (stmt);
  if (!is_pointer_sized (first))
    return NULL_TREE;
  if (code == SSA_NAME || CONVERT_EXPR_CODE_P (code))
    return first;
  if (code == PLUS_EXPR || code == MINUS_EXPR || code == POINTER_PLUS_EXPR
      || (code == MULT_EXPR
          && TREE_CODE (gimple_assign_rhs2 (stmt)) == INTEGER_CST))
    return build2 (code, TREE_TYPE (name), first, gimple_assign_rhs2 (stmt));
  return NULL_TREE;
}

void
linear_form::add (tree value, const widest_int &factor)
{
  const auto operand = [&] (int i) { return TREE_OPERAND (value, i); };
  const tree_code code = TREE_CODE (value);
  tree source = code == SSA_NAME && m_steps++ < longest_chain
                    ? definition_of (value)
                    : NULL_TREE;
  if (source)
    add (source, factor);
  else if (code == INTEGER_CST)
    m_sum.offset = wi::sext (m_sum.offset + factor * wi::to_widest (value),
                             TYPE_PRECISION (sizetype));
  else if (CONVERT_EXPR_CODE_P (code) && is_pointer_sized (operand (0)))
    add (operand (0), factor);
  else if (code == PLUS_EXPR || code == POINTER_PLUS_EXPR
           || code == MINUS_EXPR)
    {
      add (operand (0), factor);
      add (operand (1), code == MINUS_EXPR ? widest_int (-factor) : factor);
    }
  else if (code == MULT_EXPR && TREE_CODE (operand (1)) == INTEGER_CST)
    add (operand (0), factor * wi::to_widest (operand (1)));
  else
    aff_combination_add_elt (&m_sum, value, factor);
}

/* A value that accesses can be at a constant offset from.  */
struct anchor
{
  tree name;
  linear_form place;
};

bool
is_set_before (tree name, gimple *user)
{
  gimple *source = SSA_NAME_DEF_STMT (name);
  if (gimple_bb (source) != gimple_bb (user))
    return dominated_by_p (CDI_DOMINATORS, gimple_bb (user),
                           gimple_bb (source));
  return is_a<gphi *> (source) || gimple_uid (source) < gimple_uid (user);
}

tree
insert_before (gimple *stmt, tree expression)
{
  gimple_seq code = nullptr;
  tree result = wrapping_emitter (&code).emit (expression);
  for (gimple_stmt_iterator i = gsi_start (code); !gsi_end_p (i);
       gsi_next (&i))
    gimple_set_uid (gsi_stmt (i), gimple_uid (stmt) - 1);
  gimple_stmt_iterator at = gsi_for_stmt (stmt);
  gsi_insert_seq_before (&at, code, GSI_SAME_STMT);
  return result;
}

/* The address of REFERENCE, in sizetype.  */
tree
address_in (tree reference)
{
  const auto term = [] (tree part) {
    return part ? build1 (NOP_EXPR, sizetype, part) : size_zero_node;
  };
  tree index = term (TMR_INDEX (reference));
  if (TMR_STEP (reference))
    index = build2 (MULT_EXPR, sizetype, index,
                    fold_convert (sizetype, TMR_STEP (reference)));
  tree sum = term (TMR_BASE (reference));
  for (tree part :
       { index, term (TMR_INDEX2 (reference)), term (TMR_OFFSET (reference)) })
    sum = build2 (PLUS_EXPR, sizetype, sum, part);
  return sum;
}

/* GCC leaves a TARGET_MEM_REF as it is, where it would fold a MEM_REF back
   into the additions that lead to it.  */
void
rewrite (gimple *stmt, tree base, HOST_WIDE_INT offset)
{
  tree &reference = gimple_store_p (stmt) ? *gimple_assign_lhs_ptr (stmt)
                                          : *gimple_assign_rhs1_ptr (stmt);
  tree type = TREE_TYPE (reference);
  if (const unsigned alignment = get_object_alignment (reference);
      alignment < TYPE_ALIGN (type))
    type = build_aligned_type (type, alignment);
  tree pointer = make_ssa_name (ptr_type_node);
  gimple_stmt_iterator at = gsi_for_stmt (stmt);
  gsi_insert_before (&at, gimple_build_assign (pointer, NOP_EXPR, base),
                     GSI_SAME_STMT);
  tree shared
      = build5 (TARGET_MEM_REF, type, pointer,
                build_int_cst (TREE_TYPE (TMR_OFFSET (reference)), offset),
                NULL_TREE, NULL_TREE, NULL_TREE);
  copy_ref_info (shared, reference);
  reference = shared;
  update_stmt (stmt);
}

/* On Thumb-1, each offset would take an instruction, where the copies can
   share one to step the index.  */
bool
is_best_indexed (gimple *stmt)
{
  tree reference = memory_operand (stmt);
  return (TMR_INDEX (reference) || TMR_INDEX2 (reference))
         && needs_index (stmt, target_core ());
}

/* Only ivopts' own references, which are the ones that step.  */
bool
can_be_rewritten (gimple *stmt)
{
  tree reference = memory_operand (stmt);
  return reference && TREE_CODE (reference) == TARGET_MEM_REF
         && !gimple_has_volatile_ops (stmt) && !stmt_could_throw_p (cfun, stmt)
         && ADDR_SPACE_GENERIC_P (TYPE_ADDR_SPACE (TREE_TYPE (reference)))
         && TYPE_PRECISION (sizetype) == POINTER_SIZE
         && !is_best_indexed (stmt);
}

} // namespace

void
share_addresses (class loop *loop)
{
  /* A counter's next value comes first.  Once that is set, using the old one
     would keep both in registers.  */
  std::vector<anchor> anchors;
  for (gimple *stmt : statements_of (loop->header))
    if (is_a<gphi *> (stmt) && is_pointer_sized (gimple_phi_result (stmt)))
      for (tree name : { PHI_ARG_DEF_FROM_EDGE (stmt, loop_latch_edge (loop)),
                         gimple_phi_result (stmt) })
        if (defined_in (name, loop))
          anchors.push_back ({ name, { name, loop } });

  std::vector<gimple *> accesses;
  unsigned position = 0;
  for (basic_block block : blocks_in_dominator_order (loop))
    for (gimple *stmt : statements_of (block))
      {
        gimple_set_uid (stmt, position += 2);
        if (block->loop_father == loop && can_be_rewritten (stmt))
          accesses.push_back (stmt);
      }

  for (gimple *stmt : accesses)
    {
      tree address = address_in (memory_operand (stmt));
      const linear_form place (address, loop);
      const auto found = std::find_if (
          anchors.begin (), anchors.end (), [&] (const anchor &other) {
            return is_set_before (other.name, stmt)
                   && place.beyond (other.place);
          });
      if (found != anchors.end ())
        rewrite (stmt, found->name, *place.beyond (found->place));
      else if (anchors.size () < most_anchors)
        if (tree name = insert_before (stmt, address); defined_in (name, loop))
          anchors.push_back ({ name, place });
    }
}

} // namespace loopcost
