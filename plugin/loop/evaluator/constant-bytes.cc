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

/* Whether TYPE, or any part of it, passes the TEST.  */
bool
has_part (const_tree type, bool (*test) (const_tree))
{
  if (test (type))
    return true;
  if (TREE_CODE (type) == ARRAY_TYPE)
    return has_part (TREE_TYPE (type), test);
  if (RECORD_OR_UNION_TYPE_P (type))
    for (tree field = TYPE_FIELDS (type); field; field = DECL_CHAIN (field))
      if (TREE_CODE (field) == FIELD_DECL
          && has_part (TREE_TYPE (field), test))
        return true;
  return false;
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
  return has_part (type, [] (const_tree part) {
    return AGGREGATE_TYPE_P (part) && TYPE_REVERSE_STORAGE_ORDER (part);
  });
}

bool
is_misread_by_gcc (const_tree type)
{
  const auto is_long_bit_field = [] (const_tree part) {
    return INTEGRAL_TYPE_P (part) && TYPE_PRECISION (part) > BITS_PER_UNIT
           && !type_has_mode_precision_p (part);
  };
  return has_reversed_storage (type)
         || (BYTES_BIG_ENDIAN && has_part (type, is_long_bit_field));
}

} // namespace loopcost
