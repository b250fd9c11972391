#include "loop/type-puns.h"
#include "loop/evaluator/memory.h"
#include "loop/shape.h"

namespace loopcost
{
namespace
{

/* The declared array of numbers that REFERENCE lies in, or null.  */
tree
array_behind (tree reference)
{
  tree object = reference ? object_behind (reference) : NULL_TREE;
  return object && VAR_P (object) && DECL_NAME (object)
                 && !TREE_READONLY (object)
                 && TREE_CODE (TREE_TYPE (object)) == ARRAY_TYPE
                 && !AGGREGATE_TYPE_P (strip_array_types (TREE_TYPE (object)))
             ? object
             : NULL_TREE;
}

} // namespace

type_puns::type_puns (function *fun)
{
  if (!flag_strict_aliasing)
    return;
  std::unordered_map<tree, alias_set_type> first_sets;
  basic_block block;
  FOR_EACH_BB_FN (block, fun)
  for (gimple *stmt : statements_of (block))
    if (tree array = array_behind (memory_operand (stmt)))
      if (const alias_set_type set = get_alias_set (memory_operand (stmt)))
        if (!alias_sets_conflict_p (
                set, first_sets.try_emplace (array, set).first->second))
          m_punned.insert (array);
}

std::string
type_puns::hazard_in (const class loop *loop) const
{
  if (!m_punned.empty ())
    for (gimple *stmt : statements_of (loop))
      if (tree array = array_behind (memory_operand (stmt));
          m_punned.count (array))
        return std::string ("'") + IDENTIFIER_POINTER (DECL_NAME (array))
               + "' is accessed as types that may not alias, which GCC could "
                 "then exploit; -fno-strict-aliasing makes that safe";
  return {};
}

} // namespace loopcost
