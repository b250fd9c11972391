#include "opt/rewrite/initializers.h"
#include "gcc.h"

namespace loopcost
{
namespace
{

/* The first and the last index that ELEMENT covers.  NEXT is the one after the
   element before it.  */
std::pair<HOST_WIDE_INT, HOST_WIDE_INT>
indices_of (const constructor_elt &element, HOST_WIDE_INT next)
{
  tree index = element.index;
  if (!index)
    return { next, next };
  if (TREE_CODE (index) == RANGE_EXPR)
    return { int_cst_value (TREE_OPERAND (index, 0)),
             int_cst_value (TREE_OPERAND (index, 1)) };
  return { int_cst_value (index), int_cst_value (index) };
}

/* The zeros after the last element that is listed are read rightly.  */
void
list_every_element (tree array)
{
  tree type = TREE_TYPE (array);
  tree domain = TYPE_DOMAIN (type);
  tree index_type = domain ? TREE_TYPE (TYPE_MIN_VALUE (domain)) : sizetype;
  const HOST_WIDE_INT start
      = domain ? int_cst_value (TYPE_MIN_VALUE (domain)) : 0;
  HOST_WIDE_INT end = start;
  for (const constructor_elt &element : CONSTRUCTOR_ELTS (array))
    end = indices_of (element, end).second + 1;
  if (end - start == HOST_WIDE_INT (CONSTRUCTOR_NELTS (array)))
    return;

  tree zero = build_zero_cst (TREE_TYPE (type));
  vec<constructor_elt, va_gc> *listed = nullptr;
  HOST_WIDE_INT next = start;
  for (const constructor_elt &element : CONSTRUCTOR_ELTS (array))
    {
      const auto [first, last] = indices_of (element, next);
      /* Among scalars, only the neighbour of a listed one is misread.  */
      if (!AGGREGATE_TYPE_P (TREE_TYPE (type)))
        next = std::max (next, first - 1);
      for (; next <= last; next++)
        CONSTRUCTOR_APPEND_ELT (listed, build_int_cst (index_type, next),
                                next < first ? zero : element.value);
    }
  CONSTRUCTOR_ELTS (array) = listed;
}

void
spell_out (tree initializer)
{
  if (!initializer || TREE_CODE (initializer) != CONSTRUCTOR)
    return;
  for (const constructor_elt &element : CONSTRUCTOR_ELTS (initializer))
    spell_out (element.value);
  tree type = TREE_TYPE (initializer);
  /* No load that fits a single byte runs out of it.  */
  if (TREE_CODE (type) == ARRAY_TYPE
      && int_size_in_bytes (TREE_TYPE (type)) > 1)
    list_every_element (initializer);
}

} // namespace

void
spell_out_initializers ()
{
  static bool done = false;
  if (std::exchange (done, true))
    return;
  varpool_node *node;
  FOR_EACH_VARIABLE (node)
  if (!node->alias)
    spell_out (ctor_for_folding (node->decl));
}

} // namespace loopcost
