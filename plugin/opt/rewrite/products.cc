#include "opt/rewrite/products.h"
#include "machine/target.h"

namespace loopcost
{
namespace
{

unsigned
half_word ()
{
  return BITS_PER_WORD / 2;
}

/* With a factor of half a word, two partial products give the upper word, and
   their sum cannot overflow.  */
tree
multiply_by_half (builder &code, const factor &full, const factor &half,
                  bool is_signed)
{
  tree type = word_type (is_signed);
  tree low_type = word_type (half.extent.is_signed);
  tree a = code.convert (type, full.value),
       b = code.convert (type, half.value);
  const auto upper = [&] (tree value) {
    return code.compute (RSHIFT_EXPR, value, half_word ());
  };
  tree digit = code.compute (BIT_AND_EXPR, code.convert (low_type, a),
                             zext_hwi (HOST_WIDE_INT_M1, half_word ()));
  tree carry = code.convert (
      type,
      upper (code.compute (MULT_EXPR, digit, code.convert (low_type, b))));
  tree middle = code.compute (PLUS_EXPR,
                              code.compute (MULT_EXPR, upper (a), b), carry);
  tree word = word_type (false);
  return join_words (code, upper (middle),
                     code.compute (MULT_EXPR, code.convert (word, a),
                                   code.convert (word, b)));
}

tree
multiply_by_asm (builder &code, tree a, tree b,
                 const back_end::routine &sequence)
{
  tree word = word_type (false);
  tree product = make_ssa_name (word_type (false, 2));
  const auto output = [&] (tree name) {
    return asm_operand ((std::string ("=&") + sequence.constraint).c_str (),
                        name);
  };
  code.add (build_asm (sequence.text,
                       { output (product), output (make_ssa_name (word)),
                         output (make_ssa_name (word)),
                         output (make_ssa_name (word)) },
                       { asm_operand ("1", code.convert (word, a)),
                         asm_operand ("2", code.convert (word, b)) },
                       { "cc" }));
  return product;
}

} // namespace

tree
word_type (bool is_signed, unsigned words)
{
  return build_nonstandard_integer_type (words * BITS_PER_WORD, !is_signed);
}

tree
sign_of (builder &code, tree value, bool may_be_negative)
{
  if (!may_be_negative)
    return build_zero_cst (word_type (false));
  return code.convert (word_type (false),
                       code.compute (RSHIFT_EXPR,
                                     code.convert (word_type (true), value),
                                     BITS_PER_WORD - 1));
}

tree
upper_word (builder &code, tree pair)
{
  return code.convert (word_type (false),
                       code.compute (RSHIFT_EXPR, pair, BITS_PER_WORD));
}

tree
join_words (builder &code, tree upper, tree lower)
{
  const auto widened = [&] (tree word) {
    return code.convert (word_type (false, 2),
                         code.convert (word_type (false), word));
  };
  tree high = code.compute (LSHIFT_EXPR, widened (upper), BITS_PER_WORD);
  return code.compute (BIT_IOR_EXPR, high, widened (lower));
}

bool
can_long_multiply ()
{
  return can_mult_highpart_p (word_mode, true)
         || target_back_end ().long_multiplication (false);
}

tree
long_multiply (builder &code, const factor &a, const factor &b, bool is_signed)
{
  if (can_mult_highpart_p (word_mode, !is_signed))
    {
      const auto widened = [&] (tree word) {
        return code.convert (word_type (is_signed, 2),
                             code.convert (word_type (is_signed), word));
      };
      tree first = widened (a.value);
      return code.compute (MULT_EXPR, first, widened (b.value));
    }
  if (a.extent.bits < b.extent.bits)
    return long_multiply (code, b, a, is_signed);
  if (b.extent.bits <= half_word ())
    return multiply_by_half (code, a, b, is_signed);
  return multiply_by_asm (code, a.value, b.value,
                          *target_back_end ().long_multiplication (is_signed));
}

sketch
sketch_long_multiply (const value_extent &a, const value_extent &b)
{
  if (can_mult_highpart_p (word_mode, true))
    return { { op_kind::long_multiply } };
  if (std::min (a.bits, b.bits) <= half_word ())
    return { { op_kind::multiply, 3 }, { op_kind::arithmetic, 7 } };
  return { { op_kind::multiply, 4 }, { op_kind::arithmetic, 14 } };
}

} // namespace loopcost
