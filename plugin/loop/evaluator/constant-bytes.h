/* Reads constant data from the bytes that the object file will hold.  GCC's
   fold_ctor_reference is no help: see opt/rewrite/initializers.h.  */

#ifndef LOOPCOST_LOOP_EVALUATOR_CONSTANT_BYTES_H
#define LOOPCOST_LOOP_EVALUATOR_CONSTANT_BYTES_H

#include "gcc.h"

namespace loopcost
{

/* The constant of TYPE at OFFSET bytes into OBJECT, which has INITIALIZER and
   is large enough.  Null if those bytes are not known until the link.  */
tree read_constant (tree object, tree initializer, HOST_WIDE_INT offset,
                    tree type);

/* Whether some part of TYPE has the attribute scalar_storage_order in force.
   GCC reads the bytes of such a constant in the target's own order.  */
bool has_reversed_storage (const_tree type);

/* Whether GCC may fold a load of some bytes of a constant of TYPE wrongly.
   Besides reversed storage, that is so on a big-endian target for bytes inside
   a bit-field, which it reads as if that were as wide as its type.  */
bool is_misread_by_gcc (const_tree type);

} // namespace loopcost

#endif
