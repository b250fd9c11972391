#include "opt/rewrite/wrapping-phis.h"
#include "loop/shape.h"

namespace loopcost
{
namespace
{

bool
is_affine (class loop *loop, tree name)
{
  return TREE_CODE (analyze_scalar_evolution (loop, name)) == POLYNOMIAL_CHREC;
}

/* The counter that PHI is a signed copy of, if any.  */
tree
counter_copied_by (gphi *phi, class loop *loop)
{
  tree type = TREE_TYPE (gimple_phi_result (phi));
  tree next = PHI_ARG_DEF_FROM_EDGE (phi, loop_latch_edge (loop));
  if (!INTEGRAL_TYPE_P (type) || !TYPE_OVERFLOW_UNDEFINED (type)
      || !defined_in (next, loop))
    return NULL_TREE;
  gimple *source = SSA_NAME_DEF_STMT (next);
  return gimple_assign_cast_p (source)
                 && is_affine (loop, gimple_assign_rhs1 (source))
             ? gimple_assign_rhs1 (source)
             : NULL_TREE;
}

bool
may_wrap_at_once (gphi *phi, class loop *loop, tree counter)
{
  tree start = PHI_ARG_DEF_FROM_EDGE (phi, loop_preheader_edge (loop));
  tree step = CHREC_RIGHT (analyze_scalar_evolution (loop, counter));
  if (TREE_CODE (start) != INTEGER_CST || TREE_CODE (step) != INTEGER_CST)
    return true;
  return !wi::fits_to_tree_p (wi::to_widest (start) + int_cst_value (step),
                              TREE_TYPE (start));
}

/* The latch has to stay empty, or the loop would no longer exit at its
   bottom.  */
tree
converted_argument (gphi *phi, edge in, tree type)
{
  tree argument = PHI_ARG_DEF_FROM_EDGE (phi, in);
  gimple_seq code = nullptr;
  tree converted = gimple_convert (&code, type, argument);
  if (in == loop_latch_edge (in->dest->loop_father))
    {
      gimple_stmt_iterator source
          = gsi_for_stmt (SSA_NAME_DEF_STMT (argument));
      gsi_insert_seq_after (&source, code, GSI_SAME_STMT);
    }
  else if (code)
    gsi_insert_seq_on_edge_immediate (in, code);
  return converted;
}

void
make_unsigned (gphi *phi, class loop *loop)
{
  tree result = gimple_phi_result (phi);
  tree type = unsigned_type_for (TREE_TYPE (result));
  for (edge in : loop->header->preds)
    SET_PHI_ARG_DEF (phi, in->dest_idx, converted_argument (phi, in, type));
  tree wrapping = make_ssa_name (type);
  gimple_phi_set_result (phi, wrapping);
  gimple_stmt_iterator top = gsi_after_labels (loop->header);
  gsi_insert_before (&top, gimple_build_assign (result, NOP_EXPR, wrapping),
                     GSI_SAME_STMT);
}

} // namespace

void
make_wrapping_phis_unsigned (class loop *loop)
{
  for (gphi_iterator at = gsi_start_phis (loop->header); !gsi_end_p (at);
       gsi_next (&at))
    if (counter_copied_by (at.phi (), loop)
        && !is_affine (loop, gimple_phi_result (at.phi ())))
      make_unsigned (at.phi (), loop);
}

void
make_early_wraps_unsigned ()
{
  bool changed = false;
  for (class loop *loop : loops_list (cfun, 0))
    for (gphi_iterator at = gsi_start_phis (loop->header); !gsi_end_p (at);
         gsi_next (&at))
      if (tree counter = counter_copied_by (at.phi (), loop);
          counter && may_wrap_at_once (at.phi (), loop, counter))
        {
          make_unsigned (at.phi (), loop);
          changed = true;
        }
  if (changed)
    scev_reset ();
}

} // namespace loopcost
