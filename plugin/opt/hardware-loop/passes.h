/* Hardware loops take several passes, from GIMPLE to the final instructions.
   Their names start with loopcost-hwloop:

     -rotate    moves the test of a candidate from the top to the bottom
     (none)     decides, and computes each count; before ivopts
     -counter   makes the exit test a counter; after ivopts
     -check     sees which counters have survived GIMPLE
     -offer     tells GCC's doloop pass which loops and exits to take
     -bind      puts the counters into their register
     -entry     lets the target prepare for the prologue
     -layout    mends the order of blocks
     -finish    lets the target choose the final form of each loop
     -report    reports what the assembly has  */

#ifndef LOOPCOST_OPT_HARDWARE_LOOP_PASSES_H
#define LOOPCOST_OPT_HARDWARE_LOOP_PASSES_H

namespace loopcost
{

/* Call this after adding the passes that unroll, which must run first.  */
void add_hardware_loop_passes ();

/* The parts of that.  */
void add_hardware_loop_rtl_passes ();
void add_hardware_loop_report_pass ();

} // namespace loopcost

#endif
