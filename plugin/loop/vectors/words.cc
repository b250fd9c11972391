#include "loop/vectors/words.h"

namespace loopcost
{
namespace
{

class word_splitter
{
public:
  explicit word_splitter (formula_pool &pool) : m_pool (pool) {}

  const formula *upper (const formula *x);

private:
  const formula *upper_afresh (const formula *x);
  const formula *upper_of_sum (tree_code code, const formula *a,
                               const formula *b);
  const formula *upper_of_product (const formula *a, const formula *b);

  const formula *
  lower (const formula *x)
  {
    return m_pool.wrap (x, { lane_word_bits, false });
  }
  const formula *
  shifted (const formula *x, unsigned amount = lane_word_bits)
  {
    return m_pool.operation (RSHIFT_EXPR, x, amount);
  }

  formula_pool &m_pool;
  std::unordered_map<const formula *, const formula *> m_uppers;
};

bool
are_words (const formula *a, const formula *b)
{
  for (const bool is_signed : { true, false })
    if (a->fits ({ lane_word_bits, is_signed })
        && b->fits ({ lane_word_bits, is_signed }))
      return true;
  return false;
}

const formula *
word_splitter::upper (const formula *x)
{
  const formula *&known = m_uppers[x];
  return known ? known : known = upper_afresh (x);
}

const formula *
word_splitter::upper_of_sum (tree_code code, const formula *a,
                             const formula *b)
{
  return m_pool.operation (
      PLUS_EXPR, m_pool.operation (code, upper (a), upper (b)),
      shifted (m_pool.operation (code, lower (a), lower (b))));
}

const formula *
word_splitter::upper_of_product (const formula *a, const formula *b)
{
  if (const int scale = b->log2 (); scale > 0)
    return scale < int (lane_word_bits)
               ? shifted (a, lane_word_bits - scale)
               : m_pool.operation (LSHIFT_EXPR, a, scale - lane_word_bits);
  if (are_words (a, b))
    return shifted (m_pool.operation (MULT_EXPR, a, b));
  return m_pool.operation (
      PLUS_EXPR, shifted (m_pool.operation (MULT_EXPR, lower (a), lower (b))),
      m_pool.operation (PLUS_EXPR, m_pool.operation (MULT_EXPR, upper (a), b),
                        m_pool.operation (MULT_EXPR, a, upper (b))));
}

const formula *
word_splitter::upper_afresh (const formula *x)
{
  if (are_words (x, x) || x->what == formula::kind::constant)
    return shifted (x);
  if (x->what == formula::kind::uniform)
    return m_pool.uniform (
        fold_convert (unsigned_type_node,
                      fold_build2 (RSHIFT_EXPR, TREE_TYPE (x->value), x->value,
                                   size_int (lane_word_bits))));
  if (x->what == formula::kind::wrap)
    return m_pool.wrap (upper ((*x)[0]), { x->format.bits - lane_word_bits,
                                           x->format.is_signed });
  if (x->what == formula::kind::select)
    return m_pool.select (x->code, (*x)[0], (*x)[1], upper ((*x)[2]),
                          upper ((*x)[3]));
  if (x->what != formula::kind::operation)
    return m_pool.unknown ();
  const formula *a = (*x)[0], *b = x->operands.back ();
  switch (x->code)
    {
    case PLUS_EXPR:
    case MINUS_EXPR:
      return upper_of_sum (x->code, a, b);
    case NEGATE_EXPR:
      return upper_of_sum (MINUS_EXPR, m_pool.constant (0), a);
    case MULT_EXPR:
      return upper_of_product (a, b);
    case BIT_AND_EXPR:
    case BIT_IOR_EXPR:
    case BIT_XOR_EXPR:
      return m_pool.operation (x->code, upper (a), upper (b));
    case RSHIFT_EXPR:
      return b->what == formula::kind::constant
                     && b->range.low < lane_word_bits
                 ? shifted (a, lane_word_bits + b->range.low.to_uhwi ())
                 : m_pool.unknown ();
    default:
      return m_pool.unknown ();
    }
}

} // namespace

const formula *
upper_word_of (const formula *x, formula_pool &pool)
{
  return word_splitter (pool).upper (x);
}

const formula *
clamp_to_word (const formula *x, formula_pool &pool)
{
  const number_format word = { lane_word_bits, true };
  if (!x->fits ({ 2 * lane_word_bits, true }))
    return pool.unknown ();
  const formula *lower = pool.wrap (x, word),
                *upper = pool.wrap (upper_word_of (x, pool), word);
  const auto sign_of = [&] (const formula *part) {
    return pool.operation (RSHIFT_EXPR, part, lane_word_bits - 1);
  };
  return pool.select (
      EQ_EXPR, upper, sign_of (lower), lower,
      pool.operation (BIT_XOR_EXPR, sign_of (upper), word.range ().high));
}

} // namespace loopcost
