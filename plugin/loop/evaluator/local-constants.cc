#include "loop/evaluator/local-constants.h"
#include "loop/shape.h"

namespace loopcost
{
namespace
{

/* GCC makes a larger constant static, unless it is nearly all zeros.  */
constexpr HOST_WIDE_INT largest_object = 4096;

/* With its address never taken, it changes only where it is named.  */
bool
is_private_array (tree object)
{
  if (!object || !VAR_P (object) || is_global_var (object)
      || TREE_ADDRESSABLE (object) || TREE_THIS_VOLATILE (object)
      || DECL_NONLOCAL (object) || DECL_HAS_VALUE_EXPR_P (object))
    return false;
  return AGGREGATE_TYPE_P (TREE_TYPE (object))
         && IN_RANGE (int_size_in_bytes (TREE_TYPE (object)), 1,
                      largest_object);
}

} // namespace

local_constants::local_constants (function *fun)
{
  const auto visit = [] (gimple *stmt, tree, tree target, void *self) {
    static_cast<local_constants *> (self)->note_store (stmt, target);
    return false;
  };
  basic_block block;
  FOR_EACH_BB_FN (block, fun)
  for (gimple *stmt : statements_of (block))
    if (gimple_vdef (stmt) && !gimple_clobber_p (stmt))
      walk_stmt_load_store_ops (stmt, this, nullptr, visit);
}

void
local_constants::note_store (gimple *stmt, tree target)
{
  tree object = get_base_address (target);
  if (!is_private_array (object))
    return;
  const auto [entry, fresh] = m_objects.try_emplace (object);
  contents &held = entry->second;
  if (fresh)
    {
      const size_t size = int_size_in_bytes (TREE_TYPE (object));
      held = { gimple_bb (stmt), std::vector<unsigned char> (size),
               std::vector<bool> (size) };
    }
  if (held.filled_in != gimple_bb (stmt) || !replay (stmt, target, held))
    held = {};
}

/* Returns false unless STMT stores whole bytes of a constant at a fixed place.
 */
bool
local_constants::replay (gimple *stmt, tree target, contents &held)
{
  HOST_WIDE_INT offset, size;
  bool reversed;
  if (!gimple_assign_single_p (stmt) || stmt_ends_bb_p (stmt)
      || !get_ref_base_and_extent_hwi (target, &offset, &size, &reversed)
      || reversed || offset % BITS_PER_UNIT || size % BITS_PER_UNIT)
    return false;
  offset /= BITS_PER_UNIT;
  size /= BITS_PER_UNIT;
  tree source = gimple_assign_rhs1 (stmt);
  if (size != int_size_in_bytes (TREE_TYPE (source))
      || size_t (offset + size) > held.bytes.size ())
    return false;

  std::fill_n (held.written.begin () + offset, size, true);
  if (TREE_CODE (source) == CONSTRUCTOR && CONSTRUCTOR_NELTS (source) == 0)
    {
      std::fill_n (held.bytes.begin () + offset, size, 0);
      return true;
    }
  return CONSTANT_CLASS_P (source)
         && native_encode_expr (source, held.bytes.data () + offset, size)
                == size;
}

bool
local_constants::is_constant (tree object, basic_block reader) const
{
  const auto found = m_objects.find (object);
  if (found == m_objects.end ())
    return false;
  basic_block writer = found->second.filled_in;
  return writer && writer != reader
         && dominated_by_p (CDI_DOMINATORS, reader, writer);
}

tree
local_constants::read (tree object, HOST_WIDE_INT offset, tree type) const
{
  const contents &held = m_objects.at (object);
  const HOST_WIDE_INT size = int_size_in_bytes (type);
  const auto first = held.written.begin () + offset;
  if (std::find (first, first + size, false) != first + size)
    return NULL_TREE;
  return native_interpret_expr (type, held.bytes.data () + offset, size);
}

} // namespace loopcost
