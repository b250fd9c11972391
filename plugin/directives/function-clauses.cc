#include "directives/function-clauses.h"
#include "directives/clause-parser.h"

namespace loopcost
{
namespace
{

constexpr const char *attribute_name = "loopcost";

/* By DECL_UID.  */
std::unordered_map<unsigned, clauses> function_clauses;

parsed_clauses
parse_arguments (tree arguments)
{
  std::string text;
  for (; arguments; arguments = TREE_CHAIN (arguments))
    {
      tree string = tree_strip_any_location_wrapper (TREE_VALUE (arguments));
      if (TREE_CODE (string) != STRING_CST
          || TYPE_PRECISION (TREE_TYPE (TREE_TYPE (string))) != BITS_PER_UNIT)
        return { {}, "", "expected a string such as \"unroll(4)\"" };
      text.append (TREE_STRING_POINTER (string)).append (" ");
    }
  return parse_plain_clauses (text);
}

tree
check_attribute (tree *node, tree, tree arguments, int, bool *drop)
{
  const std::string fault = TREE_CODE (*node) == FUNCTION_DECL
                                ? parse_arguments (arguments).error
                                : "it applies only to functions";
  if (!fault.empty ())
    {
      error_at (DECL_P (*node) ? DECL_SOURCE_LOCATION (*node) : input_location,
                "loopcost: bad attribute: %s", fault.c_str ());
      *drop = true;
    }
  return NULL_TREE;
}

} // namespace

void
register_loopcost_attribute ()
{
  static attribute_spec attribute{};
  attribute.name = attribute_name;
  attribute.min_length = 1;
  attribute.max_length = -1;
  attribute.handler = check_attribute;
  register_attribute (&attribute);
}

void
take_attributes (tree function)
{
  tree &attributes = DECL_ATTRIBUTES (function);
  const bool is_hot = lookup_attribute ("hot", attributes);
  if (!is_hot && !lookup_attribute (attribute_name, attributes))
    return;
  clauses asked;
  for (tree at = attributes; (at = lookup_attribute (attribute_name, at));
       at = TREE_CHAIN (at))
    {
      const clauses own = parse_arguments (TREE_VALUE (at)).asked;
      if (contradict (own, asked))
        error_at (DECL_SOURCE_LOCATION (function),
                  "loopcost: bad attribute: %qs contradicts %qs",
                  spell (own).c_str (), spell (asked).c_str ());
      asked = overlay (own, asked);
    }
  if (is_hot && !asked.heat)
    asked.heat = plain_heat;
  set_clauses_of (function, asked);
  /* The instances of a template share the list.  */
  attributes = remove_attribute (attribute_name, copy_list (attributes));
}

clauses
clauses_of (tree function)
{
  const auto found = function_clauses.find (DECL_UID (DECL_ORIGIN (function)));
  return found == function_clauses.end () ? clauses () : found->second;
}

void
set_clauses_of (tree function, const clauses &asked)
{
  function_clauses[DECL_UID (DECL_ORIGIN (function))] = asked;
}

} // namespace loopcost
