/* A marker is a PREDICT_EXPR, which templates copy and constexpr functions
   step over.  The clauses are an attribute of its operand's type, which
   GCC never looks at.  A named count rides in an ANNOTATE_EXPR around it,
   whose operands a template substitutes.  */

#include "directives/markers.h"
#include "directives/stored-clauses.h"

namespace loopcost
{
namespace
{

/* No user can write a name with a space.  */
constexpr const char *marker_attribute = "loopcost marker";

std::optional<marker>
bare_marker_in (tree statement)
{
  if (TREE_CODE (statement) != PREDICT_EXPR)
    return std::nullopt;
  tree found = lookup_attribute (
      marker_attribute,
      TYPE_ATTRIBUTES (TREE_TYPE (TREE_OPERAND (statement, 0))));
  if (!found)
    return std::nullopt;
  tree payload = TREE_VALUE (found);
  return marker{ EXPR_LOCATION (statement),
                 load_clauses (TREE_VALUE (payload)),
                 integer_onep (TREE_PURPOSE (payload)) };
}

} // namespace

tree
build_marker (const marker &pragma)
{
  tree type = build_distinct_type_copy (integer_type_node);
  TYPE_ATTRIBUTES (type) = build_tree_list (
      get_identifier (marker_attribute),
      build_tree_list (build_int_cst (integer_type_node, pragma.foreign),
                       store_clauses (pragma.asked)));
  tree bare = build1_loc (pragma.location, PREDICT_EXPR, void_type_node,
                          build_int_cst (type, PRED_NO_PREDICTION));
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
