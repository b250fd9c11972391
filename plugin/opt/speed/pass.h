/* Compiling a hot function for speed in a build for size.  At -Os GCC tests a
   loop at its top, keeps its invariants inside it and divides by constants:

     1: cmp   r3, r2            1: ldr   r1, [r0], #4
        bge   2f                   add   r3, r1
        ldr   r1, [r0, r3, lsl #2] cmp   r0, r2
        ...                        bne   1b
        b     1b

   The attribute optimize ("O2") would also change what is inlined, and so the
   size of other functions.  This pass changes the flags after inlining, and
   through the gate in opt/limits, so that trials hold the new code to the
   promises.  It is the first to change a function.  */

#ifndef LOOPCOST_OPT_SPEED_PASS_H
#define LOOPCOST_OPT_SPEED_PASS_H

namespace loopcost
{

/* Call this before adding any other pass that changes loops.  */
void register_speed (const char *plugin_name);

} // namespace loopcost

#endif
