/* { dg-skip-if "no such hardware loops" { ! { arm_lob || powerpc } } } */
/* { dg-additional-options "-I$srcdir/bench/hwloop/runtime" } */
/* With -g, stock GCC 14 numbers the parts of a line differently. */
/* { dg-additional-options "-gno-statement-frontiers" { target gcc14 } } */
/* { dg-final { stress-fires hardware-loop } } */

#include "../bench/hwloop/traps/counter_register.c"

void
put (const char *text)
{
  __builtin_printf ("%s", text);
}
