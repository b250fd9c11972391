/* The whole product of two words, without a library call.  */

#ifndef LOOPCOST_OPT_REWRITE_PRODUCTS_H
#define LOOPCOST_OPT_REWRITE_PRODUCTS_H

#include "loop/extent.h"
#include "machine/sketch.h"
#include "opt/rewrite/builder.h"

namespace loopcost
{

struct factor
{
  /* As wide as a word.  */
  tree value;
  value_extent extent;
};

bool can_long_multiply ();

/* If the product IS_SIGNED, each factor fits a signed word; otherwise neither
   is negative.  */
tree long_multiply (builder &code, const factor &a, const factor &b,
                    bool is_signed);

sketch sketch_long_multiply (const value_extent &a, const value_extent &b);

/* The integer type of so many WORDS.  */
tree word_type (bool is_signed, unsigned words = 1);

/* All ones if VALUE is negative, as an unsigned word.  */
tree sign_of (builder &code, tree value, bool may_be_negative = true);

/* These take and give unsigned words and pairs of them.  */
tree upper_word (builder &code, tree pair);
tree join_words (builder &code, tree upper, tree lower);

} // namespace loopcost

#endif
