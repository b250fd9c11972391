#include "loop/evaluator/constant-bytes.h"

namespace loopcost
{
namespace
{

using byte_string = std::vector<unsigned char>;

/* Empty if there is an address among them.  */
byte_string
encode (tree initializer, HOST_WIDE_INT offset, HOST_WIDE_INT size)
{
  byte_string bytes (size);
  if (native_encode_initializer (initializer, bytes.data (), size, offset)
      != size)
    bytes.clear ();
  return bytes;
}

/* Encoding any part takes time in proportion to the whole, so the whole is
   kept.  */
const byte_string &
all_bytes_of (tree variable, tree initializer)
{
  constexpr HOST_WIDE_INT largest_kept = 1 << 24;
  static std::unordered_map<unsigned, byte_string> kept;
  const auto [entry, fresh] = kept.try_emplace (DECL_UID (variable));
  const HOST_WIDE_INT size = int_size_in_bytes (TREE_TYPE (variable));
  if (fresh && size <= largest_kept)
    entry->second = encode (initializer, 0, size);
  return entry->second;
}

} // namespace

tree
read_constant (tree object, tree initializer, HOST_WIDE_INT offset, tree type)
{
  if (!initializer)
    return build_zero_cst (type);
  if (has_reversed_storage (TREE_TYPE (object)))
    return NULL_TREE;
  const HOST_WIDE_INT size = int_size_in_bytes (type);
  if (VAR_P (object))
    if (const byte_string &all = all_bytes_of (object, initializer);
        !all.empty ())
      return native_interpret_expr (type, all.data () + offset, size);
  const byte_string part = encode (initializer, offset, size);
  return part.empty () ? NULL_TREE
                       : native_interpret_expr (type, part.data (), size);
}

bool
has_reversed_storage (const_tree type)
{
  if (!AGGREGATE_TYPE_P (type))
    return false;
  if (TYPE_REVERSE_STORAGE_ORDER (type))
    return true;
  if (TREE_CODE (type) == ARRAY_TYPE)
    return has_reversed_storage (TREE_TYPE (type));
  for (tree field = TYPE_FIELDS (type); field; field = DECL_CHAIN (field))
    if (TREE_CODE (field) == FIELD_DECL
        && has_reversed_storage (TREE_TYPE (field)))
      return true;
  return false;
}

} // namespace loopcost
