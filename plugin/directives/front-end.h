/* What loopcost uses of the C and C++ front ends.  Other compilers proper,
   lto1 above all, lack these symbols and must load the plugin all the same, so
   they are weak.  Use them only from events that a front end raises.  */

#ifndef LOOPCOST_DIRECTIVES_FRONT_END_H
#define LOOPCOST_DIRECTIVES_FRONT_END_H

#include "gcc.h"

#include "c-family/c-pragma.h"

// NOLINTBEGIN(readability-redundant-declaration)
[[gnu::weak]] extern cpp_reader *parse_in;
[[gnu::weak]] void
c_register_pragma_with_expansion_and_data (const char *, const char *,
                                           pragma_handler_2arg, void *);
[[gnu::weak]] cpp_ttype pragma_lex (tree *, location_t *);
[[gnu::weak]] tree add_stmt (tree);
[[gnu::weak]] tree lookup_name (tree);
[[gnu::weak]] void cpp_define (cpp_reader *, const char *);
[[gnu::weak]] void cpp_force_token_locations (cpp_reader *, location_t);
[[gnu::weak]] void cpp_stop_forcing_token_locations (cpp_reader *);
[[gnu::weak]] cpp_callbacks *cpp_get_callbacks (cpp_reader *);
[[gnu::weak]] cpp_options *cpp_get_options (cpp_reader *);
[[gnu::weak]] const char *cpp_type2name (cpp_ttype, unsigned char);
[[gnu::weak]] class mkdeps *cpp_get_deps (cpp_reader *);
[[gnu::weak]] void deps_add_dep (class mkdeps *, const char *);
// NOLINTEND(readability-redundant-declaration)

#endif
