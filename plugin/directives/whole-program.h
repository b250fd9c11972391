/* Gets notes on loops past GCC's interprocedural passes: identical code
   folding, which does not see them, and -flto, which does not save them.  */

#ifndef LOOPCOST_DIRECTIVES_WHOLE_PROGRAM_H
#define LOOPCOST_DIRECTIVES_WHOLE_PROGRAM_H

namespace loopcost
{

void register_whole_program_hooks (const char *plugin_name);

} // namespace loopcost

#endif
