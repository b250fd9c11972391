/* On any Arm, the tests of GCC's vectoriser first try a NEON instruction, and
   end if there is none.  The C library has seen the macro by now.  */
#include <signal.h>
#undef __arm__
