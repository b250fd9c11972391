/* Vector loops that count the elements left, as tail predication needs.  */

#ifndef LOOPCOST_OPT_HARDWARE_LOOP_ELEMENT_COUNT_H
#define LOOPCOST_OPT_HARDWARE_LOOP_ELEMENT_COUNT_H

#include "machine/target.h"
#include "opt/hardware-loop/back-edges.h"

namespace loopcost
{

/* Whether ELEMENTS, a name in LOOP, falls by LANES in each iteration, and
   EXIT is taken in the first one that has no more than LANES of them.  */
std::optional<element_count> count_elements (class loop *loop, edge exit,
                                             const back_edge_count &count,
                                             tree elements, unsigned lanes);

} // namespace loopcost

#endif
