/* A marker is a PREDICT_EXPR, which templates copy and constexpr functions
   step over.  GCC reads only the low half of its operand; the high half is
   ours.  A named count rides in an ANNOTATE_EXPR around it, whose operands a
   template substitutes.  */

#include "directives/markers.h"

namespace loopcost
{
namespace
{

constexpr unsigned payload_shift = 32;
constexpr uint64_t foreign_bit = uint64_t{ 1 } << packed_clause_bits;
constexpr uint64_t marker_bit = foreign_bit << 1;

std::optional<marker>
bare_marker_in (tree statement)
{
  if (TREE_CODE (statement) != PREDICT_EXPR)
    return std::nullopt;
  const uint64_t payload
      = TREE_INT_CST_LOW (TREE_OPERAND (statement, 0)) >> payload_shift;
  if (!(payload & marker_bit))
    return std::nullopt;
  return marker{ EXPR_LOCATION (statement), unpack (payload),
                 (payload & foreign_bit) != 0 };
}

} // namespace

tree
build_marker (const marker &pragma)
{
  const uint64_t payload
      = pack (pragma.asked) | marker_bit | (pragma.foreign ? foreign_bit : 0);
  tree bare = build1_loc (
      pragma.location, PREDICT_EXPR, void_type_node,
      build_int_cst (long_long_integer_type_node,
                     static_cast<int64_t> (payload << payload_shift)
                         | PRED_NO_PREDICTION));
  /* Or it is dropped as useless.  */
  TREE_SIDE_EFFECTS (bare) = true;
  if (!pragma.count)
    return bare;
  return build1_loc (pragma.location, EXPR_STMT, void_type_node,
                     build3_loc (pragma.location, ANNOTATE_EXPR,
                                 void_type_node, bare, integer_zero_node,
                                 pragma.count));
}

std::optional<marker>
marker_in (tree statement)
{
  while (statement
         && (TREE_CODE (statement) == CLEANUP_POINT_EXPR
             || TREE_CODE (statement) == EXPR_STMT))
    statement = TREE_OPERAND (statement, 0);
  if (!statement)
    return std::nullopt;
  if (TREE_CODE (statement) != ANNOTATE_EXPR)
    return bare_marker_in (statement);
  std::optional<marker> found = bare_marker_in (TREE_OPERAND (statement, 0));
  if (found)
    found->count = TREE_OPERAND (statement, 2);
  return found;
}

void
diagnose (const marker &pragma, const std::string &fault)
{
  static std::set<std::pair<location_t, std::string>> said;
  if (!said.emplace (pragma.location, fault).second)
    return;
  if (pragma.foreign)
    warning_at (pragma.location, OPT_Wpragmas, "loopcost: pragma ignored: %s",
                fault.c_str ());
  else
    error_at (pragma.location, "loopcost: bad pragma: %s", fault.c_str ());
}

} // namespace loopcost
