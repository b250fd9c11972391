/* Functions by the names that their authors know them by.  */

#ifndef LOOPCOST_GCC_SOURCE_NAME_H
#define LOOPCOST_GCC_SOURCE_NAME_H

#include "gcc.h"

namespace loopcost
{

/* The name of FUNCTION with its C++ scopes, but without template arguments,
   parameters or the suffix of a clone.  The text is never freed.  */
const char *source_name (tree function);

/* A lasting copy of NAME, the same one for equal names.  */
const char *intern (const std::string &name);

} // namespace loopcost

#endif
