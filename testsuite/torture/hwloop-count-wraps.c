/* { dg-skip-if "no such hardware loops" { ! { arm_lob || powerpc } } } */
/* { dg-additional-options "-I$srcdir/bench/hwloop/runtime" } */
/* { dg-final { stress-fires hardware-loop } } */

#include "../bench/hwloop/traps/count_wraps.c"

void
put (const char *text)
{
  __builtin_printf ("%s", text);
}
