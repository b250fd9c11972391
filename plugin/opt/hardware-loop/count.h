/* The value that a hardware loop's counter starts from.  */

#ifndef LOOPCOST_OPT_HARDWARE_LOOP_COUNT_H
#define LOOPCOST_OPT_HARDWARE_LOOP_COUNT_H

#include "choose/hardware-loop-plan.h"
#include "opt/hardware-loop/back-edges.h"

namespace loopcost
{

/* A count that may not fit the counter is run off in rounds:

     rest = trips;
     do
       {
         counter = (rest - 1) % round + 1;
         rest -= counter;
         do body; while (--counter);
       }
     while (rest != 0);

   A loop that may be endless starts again in the same way while it is.  */
struct hardware_count
{
  /* Without rounds, it has the type of the counter's register, and is not 0
     unless the counter wraps or the loop is endless.  */
  tree trips = NULL_TREE;
  /* A power of two; 0 if there are no rounds.  */
  uint64_t round = 0;
  /* See back_edge_count.  */
  tree endless = NULL_TREE;

  bool
  restarts () const
  {
    return round != 0 || endless;
  }
};

tree counter_type ();

/* COUNT as trips of LOOP for the counter of TRAITS; nothing if it is known
   not to fit.  */
std::optional<hardware_count> fit_count (class loop *loop,
                                         const back_edge_count &count,
                                         const hardware_loop_traits &traits);

} // namespace loopcost

#endif
