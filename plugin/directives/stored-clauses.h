/* Clauses inside GCC's trees, which outlive the compiler in precompiled
   headers and in objects for -flto.  They are kept as a pragma would spell
   them.  */

#ifndef LOOPCOST_DIRECTIVES_STORED_CLAUSES_H
#define LOOPCOST_DIRECTIVES_STORED_CLAUSES_H

#include "directives/clause-parser.h"
#include "gcc.h"

namespace loopcost
{

inline tree
store_text (const std::string &text)
{
  tree string = build_string (text.size () + 1, text.c_str ());
  TREE_TYPE (string)
      = build_array_type_nelts (char_type_node, text.size () + 1);
  return string;
}

inline tree
store_clauses (const clauses &asked)
{
  return store_text (spell (asked));
}

inline clauses
load_clauses (const_tree stored)
{
  return parse_plain_clauses (TREE_STRING_POINTER (stored)).asked;
}

} // namespace loopcost

#endif
