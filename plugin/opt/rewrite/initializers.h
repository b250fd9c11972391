/* Mends the initializers that GCC would misread.

     static const uint16_t rows[4][3] = { [1] = { 1, 2, 3 } };

   To fold a load that is no wider than an element, fold_array_ctor_reference
   looks only at the element in which the load starts.  If that one is omitted
   it answers 0, as for the 4 bytes at offset 4, which end in rows[1].  It does
   give up on a load that runs out of an element that is there, but it tells
   the last element by the length of the list, which omissions shorten.

   A transformation can make any offset constant.  Once the omitted elements
   are written out, GCC reads them all rightly, and the data is the same.  */

#ifndef LOOPCOST_OPT_REWRITE_INITIALIZERS_H
#define LOOPCOST_OPT_REWRITE_INITIALIZERS_H

namespace loopcost
{

/* Do that for all constants of the translation unit, on the first call.  */
void spell_out_initializers ();

} // namespace loopcost

#endif
