/* From a pragma's tokens to its marker.  */

#include "directives/clause-parser.h"
#include "directives/front-end.h"
#include "directives/markers.h"
#include "directives/pragmas.h"
#include "options.h"
#include "spelling.h"

namespace loopcost
{
namespace
{

struct pragma_name
{
  const char *space;
  const char *name;
  dialect form;
};

/* Not const, since GCC hands each back as a void *.  */
std::array<pragma_name, 4> pragma_names
    = { { { nullptr, "loopcost", dialect::loopcost },
          { nullptr, "unroll", dialect::unroll },
          { nullptr, "nounroll", dialect::nounroll },
          { "clang", "loop", dialect::clang_loop } } };

std::string
token_text (cpp_ttype type, tree value)
{
  if (type == CPP_NAME)
    return IDENTIFIER_POINTER (value);
  if (type <= CPP_LAST_PUNCTUATOR)
    return cpp_type2name (type, 0);
  if (type == CPP_NUMBER && tree_fits_uhwi_p (value))
    return std::to_string (tree_to_uhwi (value));
  if (type == CPP_NUMBER && TREE_CODE (value) == REAL_CST)
    {
      std::array<char, 32> text{};
      real_to_decimal (text.data (), TREE_REAL_CST_PTR (value), text.size (),
                       0, 1);
      return text.data ();
    }
  /* Strings and the like, which no clause takes.  */
  return "\"";
}

/* The rest of the pragma, with its macros expanded.  */
std::string
pragma_text ()
{
  std::string text;
  tree value = NULL_TREE;
  for (cpp_ttype type{}; (type = pragma_lex (&value, nullptr)) != CPP_EOF;)
    text += token_text (type, value) + " ";
  return text;
}

/* The variable, enumerator or template parameter called NAME.  */
tree
find_constant (const std::string &name)
{
  tree found = lookup_name (get_identifier (name.c_str ()));
  if (!found || (!VAR_P (found) && TREE_CODE (found) != CONST_DECL))
    return NULL_TREE;
  TREE_USED (found) = true;
  if (VAR_P (found))
    DECL_READ_P (found) = true;
  return found;
}

void
read_pragma (cpp_reader *, void *name)
{
  const dialect form = static_cast<pragma_name *> (name)->form;
  marker pragma;
  pragma.location = input_location;
  pragma.foreign = form != dialect::loopcost;
  const parsed_clauses parsed = parse_clauses (pragma_text (), form);
  pragma.asked = parsed.asked;
  if (!parsed.count_name.empty ())
    pragma.count = find_constant (parsed.count_name);

  if (!parsed.error.empty ())
    diagnose (pragma, parsed.error);
  else if (!cfun)
    diagnose (pragma, "no loop follows it; it is outside any function");
  else if (!parsed.count_name.empty () && !pragma.count)
    diagnose (pragma, "expected 'full', 'disable' or a constant count for "
                      "'unroll', not "
                          + in_quotes (parsed.count_name)
                          + suggestion (parsed.count_name,
                                        { "full", "enable", "disable" }));
  else if (pragma.count || !pragma.asked.empty ())
    add_stmt (build_marker (pragma));
}

} // namespace

void
register_pragmas ()
{
  for (pragma_name &pragma : pragma_names)
    if (pragma.form == dialect::loopcost || options.foreign_pragmas)
      c_register_pragma_with_expansion_and_data (pragma.space, pragma.name,
                                                 read_pragma, &pragma);
}

} // namespace loopcost
