#include "gcc/source-name.h"

namespace loopcost
{
namespace
{

/* The name of a declaration or a class, without its scopes.  */
std::string
own_name (tree entity)
{
  if (TREE_CODE (entity) == FUNCTION_DECL && DECL_CONTEXT (entity)
      && TYPE_P (DECL_CONTEXT (entity)))
    {
      if (DECL_CXX_CONSTRUCTOR_P (entity))
        return own_name (DECL_CONTEXT (entity));
      if (DECL_CXX_DESTRUCTOR_P (entity))
        return "~" + own_name (DECL_CONTEXT (entity));
    }
  tree name = TYPE_P (entity) ? TYPE_IDENTIFIER (entity) : DECL_NAME (entity);
  const std::string_view text = name ? IDENTIFIER_POINTER (name) : "";
  /* Only the names that GCC makes up have a dot in them.  */
  const std::string_view written = text.substr (0, text.find ('.'));
  return written.empty () ? "{anonymous}" : std::string (written);
}

tree
scope_of (tree entity)
{
  tree scope = TYPE_P (entity) ? TYPE_CONTEXT (entity) : DECL_CONTEXT (entity);
  return scope && (TYPE_P (scope) || DECL_P (scope))
                 && TREE_CODE (scope) != TRANSLATION_UNIT_DECL
             ? scope
             : NULL_TREE;
}

} // namespace

const char *
intern (const std::string &name)
{
  static std::unordered_set<std::string> names;
  return names.insert (name).first->c_str ();
}

const char *
source_name (tree function)
{
  tree entity = DECL_ORIGIN (function);
  /* The body of an OpenMP region is made into a function of its own.  */
  while (DECL_ARTIFICIAL (entity) && DECL_NAME (entity)
         && strstr (IDENTIFIER_POINTER (DECL_NAME (entity)), "._omp_")
         && decl_function_context (entity))
    entity = DECL_ORIGIN (decl_function_context (entity));
  std::string name = own_name (entity);
  while ((entity = scope_of (entity)))
    name.insert (0, own_name (entity) + "::");
  return intern (name);
}

} // namespace loopcost
