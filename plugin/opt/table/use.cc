#include "opt/table/use.h"
#include "loop/evaluator/memory.h"

namespace loopcost
{
namespace
{

destination
destination_of (tree reference)
{
  tree object = get_base_address (reference);
  if (TREE_CODE (object) == MEM_REF)
    {
      tree pointer = pointee_of (TREE_OPERAND (object, 0));
      if (TREE_CODE (pointer) == SSA_NAME)
        return SSA_NAME_IS_DEFAULT_DEF (pointer)
                       && POINTER_TYPE_P (TREE_TYPE (pointer))
                       && !RECORD_OR_UNION_TYPE_P (
                           TREE_TYPE (TREE_TYPE (pointer)))
                   ? destination::none
                   : destination::object;
      object = pointer;
    }
  return VAR_P (object) && is_global_var (object) ? destination::static_storage
                                                  : destination::none;
}

/* How many steps from zero the counter PHI starts, or 0.  */
double
steps_from_zero (gimple *phi, class loop *loop)
{
  affine_iv counter;
  if (!simple_iv (loop, loop, gimple_phi_result (phi), &counter, false)
      || TREE_CODE (counter.base) != INTEGER_CST
      || integer_zerop (counter.step))
    return 0;
  const auto magnitude = [] (tree number) {
    return std::fabs (double (wi::to_wide (number).to_shwi ()));
  };
  return magnitude (counter.base) / std::max (magnitude (counter.step), 1.0);
}

} // namespace

destination
where_stored (tree name)
{
  destination place = destination::none;
  for (gimple *user : users_of (name))
    if (gimple_assign_cast_p (user))
      place = std::max (place, where_stored (gimple_assign_lhs (user)));
    else if (gimple_store_p (user) && is_gimple_assign (user)
             && gimple_assign_rhs1 (user) == name
             && !gimple_has_volatile_ops (user))
      place = std::max (place, destination_of (gimple_assign_lhs (user)));
  return place;
}

bool
surely_initialises (const table_candidate &candidate)
{
  tree type = TREE_TYPE (candidate.name);
  const double least_element
      = FLOAT_TYPE_P (type) ? double (int_size_in_bytes (type)) : 1;
  return !candidate.dimensions.empty ()
         && is_initialiser (where_stored (candidate.name),
                            candidate.entries * least_element);
}

bool
risks_far_offset (const table_candidate &candidate, const table_image &image)
{
  constexpr double reach = 0x1p31;
  auto stride = double (image.bytes ());
  for (size_t depth = 0; depth < image.extents.size (); depth++)
    {
      class loop *loop = candidate.dimensions[depth];
      stride /= double (image.extents[depth]);
      for (gimple *stmt : statements_of (loop->header))
        if (is_a<gphi *> (stmt)
            && std::fabs (steps_from_zero (stmt, loop) * stride - reach)
                   < reach / 2)
          return true;
    }
  return false;
}

} // namespace loopcost
