#include "loop/evaluator/memory.h"
#include "loop/evaluator/constant-bytes.h"
#include "loop/shape.h"

namespace loopcost
{
namespace
{

/* Far beyond any object worth evaluating; keeps offsets from overflowing.  */
constexpr HOST_WIDE_INT largest_offset = HOST_WIDE_INT_1 << 30;

bool
is_modest (HOST_WIDE_INT number)
{
  return number >= -largest_offset && number <= largest_offset;
}

value
move_by (const value &address, HOST_WIDE_INT bytes)
{
  if (address.kind != value::form::address || !is_modest (bytes)
      || !is_modest (address.bits + bytes))
    return {};
  return value::of_address (address.node, address.bits + bytes);
}

value
address_of_element (tree reference, const environment &known)
{
  const value index = known[TREE_OPERAND (reference, 1)];
  if (index.kind != value::form::integer || !is_modest (index.bits))
    return {};
  const value first = value::of_tree (array_ref_low_bound (reference));
  const value size = value::of_tree (array_ref_element_size (reference));
  if (!first.is (0) || size.kind != value::form::integer
      || !is_modest (size.bits))
    return {};
  return move_by (address_of (TREE_OPERAND (reference, 0), known),
                  index.bits * size.bits);
}

value
address_of_field (tree reference, const environment &known)
{
  tree field = TREE_OPERAND (reference, 1);
  if (DECL_BIT_FIELD (field) || TREE_OPERAND (reference, 2)
      || TREE_CODE (DECL_FIELD_OFFSET (field)) != INTEGER_CST)
    return {};
  return move_by (address_of (TREE_OPERAND (reference, 0), known),
                  int_byte_position (field));
}

/* The initializer that GCC would fold from: error_mark_node if there is none,
   and null for one that is all zeros.  */
tree
initializer_of (tree object)
{
  if (TREE_CODE (object) == STRING_CST)
    return object;
  if (!VAR_P (object) || !is_global_var (object))
    return error_mark_node;
  return ctor_for_folding (object);
}

/* Firmware keeps calibration data in a section of its own, and patches it
   after linking.  */
bool
can_be_interposed (tree object)
{
  return VAR_P (object) && !DECL_IN_CONSTANT_POOL (object)
         && (decl_replaceable_p (object, flag_semantic_interposition)
             || lookup_attribute ("section", DECL_ATTRIBUTES (object)));
}

bool
moves_by_constant (const gimple *assignment)
{
  return gimple_assign_rhs_code (assignment) == POINTER_PLUS_EXPR
         && TREE_CODE (gimple_assign_rhs2 (assignment)) == INTEGER_CST;
}

} // namespace

value
displace (const value &address, const value &bytes)
{
  if (bytes.kind != value::form::integer)
    return {};
  return move_by (address, sext_hwi (bytes.bits, TYPE_PRECISION (sizetype)));
}

value
address_of (tree reference, const environment &known)
{
  switch (TREE_CODE (reference))
    {
    case VAR_DECL:
    case PARM_DECL:
    case RESULT_DECL:
    case STRING_CST:
      return value::of_address (reference, 0);
    case MEM_REF:
      return displace (known[TREE_OPERAND (reference, 0)],
                       value::of_tree (TREE_OPERAND (reference, 1)));
    case ARRAY_REF:
      return address_of_element (reference, known);
    case COMPONENT_REF:
      return address_of_field (reference, known);
    default:
      return {};
    }
}

tree
memory_operand (gimple *stmt)
{
  if (!gimple_assign_single_p (stmt) || !gimple_vuse (stmt)
      || gimple_clobber_p (stmt))
    return NULL_TREE;
  return gimple_store_p (stmt) ? gimple_assign_lhs (stmt)
                               : gimple_assign_rhs1 (stmt);
}

tree
pointee_of (tree pointer, const class loop *nest)
{
  constexpr int longest_chain = 16;
  for (int i = 0; i < longest_chain; i++)
    {
      if (TREE_CODE (pointer) == ADDR_EXPR)
        {
          tree object = get_base_address (TREE_OPERAND (pointer, 0));
          if (TREE_CODE (object) != MEM_REF)
            return object;
          pointer = TREE_OPERAND (object, 0);
        }
      if (TREE_CODE (pointer) != SSA_NAME)
        break;
      gimple *source = SSA_NAME_DEF_STMT (pointer);
      if (!SSA_NAME_IS_DEFAULT_DEF (pointer) && is_header_phi (source))
        pointer = PHI_ARG_DEF_FROM_EDGE (
            source, loop_preheader_edge (gimple_bb (source)->loop_father));
      else if (is_gimple_assign (source) && !gimple_vuse (source)
               && (!nest || defined_in (pointer, nest)
                   || moves_by_constant (source)))
        pointer = gimple_assign_rhs1 (source);
      else
        break;
    }
  return pointer;
}

tree
object_behind (tree reference)
{
  tree base = get_base_address (reference);
  return base
                 && (TREE_CODE (base) == MEM_REF
                     || TREE_CODE (base) == TARGET_MEM_REF)
             ? pointee_of (TREE_OPERAND (base, 0))
             : base;
}

bool
is_constant_data (tree object)
{
  return initializer_of (object) != error_mark_node
         && !can_be_interposed (object);
}

bool
is_interposable_constant (tree object)
{
  return initializer_of (object) != error_mark_node
         && can_be_interposed (object);
}

value
load_constant (const gassign *load, const environment &known)
{
  tree reference = gimple_assign_rhs1 (load);
  const value place = address_of (reference, known);
  const bool local
      = known.locals ().is_constant (place.node, gimple_bb (load));
  if (!place.known () || !(local || is_constant_data (place.node))
      || TREE_THIS_VOLATILE (reference)
      || reverse_storage_order_for_component_p (reference))
    return {};

  tree type = TREE_TYPE (reference);
  const HOST_WIDE_INT size = int_size_in_bytes (type);
  if (size <= 0 || place.bits < 0
      || place.bits + size > int_size_in_bytes (TREE_TYPE (place.node)))
    return {};
  if (!INTEGRAL_TYPE_P (type) && !SCALAR_FLOAT_TYPE_P (type))
    return {};

  if (local)
    return value::of_tree (
        known.locals ().read (place.node, place.bits, type));
  return value::of_tree (read_constant (
      place.node, initializer_of (place.node), place.bits, type));
}

} // namespace loopcost
