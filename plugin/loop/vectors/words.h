/* Numbers of two words, for lanes that hold one.  */

#ifndef LOOPCOST_LOOP_VECTORS_WORDS_H
#define LOOPCOST_LOOP_VECTORS_WORDS_H

#include "loop/vectors/formula.h"

namespace loopcost
{

constexpr unsigned lane_word_bits = 32;

/* Something with bits 32 to 63 of X as its lowest, in which only the product
   or the sum of two words is ever shifted by 32.  */
const formula *upper_word_of (const formula *x, formula_pool &pool);

/* The nearest signed word to X.  */
const formula *clamp_to_word (const formula *x, formula_pool &pool);

} // namespace loopcost

#endif
