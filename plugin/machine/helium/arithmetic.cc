/* The part of the selector that works within lanes.  */

#include "loop/vectors/words.h"
#include "machine/helium/selector.h"
#include "spelling.h"

namespace loopcost::helium
{
namespace
{

using kind = formula::kind;

std::optional<unsigned>
amount_of (const formula *x)
{
  return x->is (RSHIFT_EXPR) && (*x)[1]->what == kind::constant
             ? std::optional (unsigned ((*x)[1]->range.low.to_uhwi ()))
             : std::nullopt;
}

/* The Y of (Y + half) >> AMOUNT, if X is that shift; or null.  */
const formula *
before_rounding (const formula *x, unsigned amount)
{
  const formula *sum = (*x)[0];
  return sum->is (PLUS_EXPR) && (*sum)[1]->log2 () == int (amount) - 1
             ? (*sum)[0]
             : nullptr;
}

} // namespace

slot
selector::low (const formula *x, unsigned bits)
{
  if (m_has_failed || (x->is_float && m_bits != 32))
    return fail ();
  x = m_pool.modulo (x, m_bits);
  const std::pair key (x->serial, bits);
  if (!m_lowered.count (key))
    {
      const slot made = low_afresh (x, bits);
      m_lowered[key] = made;
    }
  return m_lowered[key];
}

slot
selector::exact (const formula *x)
{
  return low (x, m_bits);
}

slot
selector::low_or_scalar (const formula *x, unsigned bits)
{
  return x->is_scalar () ? scalar (x) : low (x, bits);
}

slot
selector::low_afresh (const formula *x, unsigned bits)
{
  switch (x->what)
    {
    case kind::constant:
    case kind::uniform:
      return compute ("vdup", format (".%u", m_bits), { scalar (x) });
    case kind::table:
      return table (x->numbers);
    case kind::vector:
      return *m_varying
                  .insert (
                      add_operand ({ operand::form::vector_input, x->value,
                                     vector_of_lanes (BITS_PER_WORD) }))
                  .first;
    case kind::element:
      return load (x, bits);
    case kind::index:
      return count_up (m_part * m_layout.lanes (), 1, m_layout.is_loop ());
    case kind::delayed:
      return delay ((*x)[0], x->value).first;
    case kind::operation:
      return x->is_float || (*x)[0]->is_float ? float_operation (x)
                                              : integer_operation (x, bits);
    case kind::wrap:
      return wrapped (x, bits);
    case kind::clamp:
      return clamped (x, bits);
    case kind::select:
      return choice (x, bits);
    default:
      return fail ();
    }
}

/* For an instruction whose second operand may be a general register.  */
slot
selector::binary (const char *name, const std::string &type, const formula *x,
                  unsigned bits)
{
  const slot first = low ((*x)[0], bits);
  return compute (name, type, { first, low_or_scalar ((*x)[1], bits) });
}

slot
selector::integer_operation (const formula *x, unsigned bits)
{
  const formula *a = (*x)[0], *b = x->operands.back ();
  const auto on_vectors = [&] (const char *name, const std::string &type,
                               const formula *of, unsigned needed) {
    const slot first = low ((*of)[0], needed);
    return compute (name, type, { first, low ((*of)[1], needed) });
  };
  switch (x->code)
    {
    case PLUS_EXPR:
      return sum (x, bits);
    case MINUS_EXPR:
      return binary ("vsub", type ('i'), x, bits);
    case MULT_EXPR:
      if (b->log2 () > 0 && unsigned (b->log2 ()) < m_bits)
        return shift ("vshl", type ('i'), low (a, bits), b->log2 ());
      return binary ("vmul", type ('i'), x, bits);
    case NEGATE_EXPR:
      return compute ("vneg", type ('s'), { low (a, bits) });
    case BIT_NOT_EXPR:
      return compute ("vmvn", "", { low (a, bits) });
    case BIT_AND_EXPR:
      return on_vectors ("vand", "", x, bits);
    case BIT_IOR_EXPR:
      return on_vectors ("vorr", "", x, bits);
    case BIT_XOR_EXPR:
      return on_vectors ("veor", "", x, bits);
    case MIN_EXPR:
    case MAX_EXPR:
      return on_vectors (x->is (MIN_EXPR) ? "vmin" : "vmax",
                         type_by (sign_of ({ a, b })), x, m_bits);
    case ABS_EXPR:
      if (a->is (MINUS_EXPR) && sign_of (a->operands))
        return on_vectors ("vabd", type_by (sign_of (a->operands)), a, m_bits);
      return sign_of ({ a }) == true
                 ? compute ("vabs", type ('s'), { exact (a) })
                 : fail ();
    default:
      return amount_of (x) ? shift_right (x, bits) : shift_by_lanes (x, bits);
    }
}

slot
selector::sum (const formula *x, unsigned bits)
{
  for (const size_t i : { 0, 1 })
    if (const formula *product = (*x)[i], *other = (*x)[1 - i];
        product->is (MULT_EXPR) && (*product)[1]->is_scalar ()
        && !other->is_scalar ()
        && !m_lowered.count ({ product->serial, m_bits }))
      {
        const slot addend = low (other, bits);
        return compute (
            "vmla", type ('s'),
            { low ((*product)[0], bits), scalar ((*product)[1]), addend }, "",
            effect::adds_to_copy);
      }
  return binary ("vadd", type ('i'), x, bits);
}

slot
selector::float_operation (const formula *x)
{
  const formula *a = (*x)[0];
  switch (x->code)
    {
    case PLUS_EXPR:
      for (const size_t i : { 0, 1 })
        if (const formula *product = (*x)[i];
            product->is (MULT_EXPR)
            && flag_fp_contract_mode == FP_CONTRACT_FAST)
          return compute ("vfma", ".f32",
                          { exact ((*product)[0]),
                            low_or_scalar ((*product)[1], m_bits),
                            exact ((*x)[1 - i]) },
                          "", effect::adds_to_copy);
      return binary ("vadd", ".f32", x, m_bits);
    case MINUS_EXPR:
      return binary ("vsub", ".f32", x, m_bits);
    case MULT_EXPR:
      return binary ("vmul", ".f32", x, m_bits);
    case NEGATE_EXPR:
      return compute ("vneg", ".f32", { exact (a) });
    case ABS_EXPR:
      return compute ("vabs", ".f32", { exact (a) });
    case MIN_EXPR:
    case MAX_EXPR:
      return compute (x->is (MIN_EXPR) ? "vminnm" : "vmaxnm", ".f32",
                      { exact (a), exact ((*x)[1]) });
    case FLOAT_EXPR:
      return compute ("vcvt", ".f32" + type_by (sign_of ({ a })),
                      { exact (a) });
    default:
      return compute ("vcvt", ".s32.f32", { exact (a) });
    }
}

/* A negative amount shifts to the right.  */
slot
selector::shift_by_lanes (const formula *x, unsigned bits)
{
  const bool is_left = x->is (LSHIFT_EXPR);
  const slot shifted = low ((*x)[0], is_left ? bits : m_bits);
  const slot amount = low (
      is_left ? (*x)[1] : m_pool.operation (NEGATE_EXPR, (*x)[1]), CHAR_BIT);
  return compute ("vshl",
                  is_left ? type ('u') : type_by (sign_of ({ (*x)[0] })),
                  { shifted, amount });
}

slot
selector::shift_right (const formula *x, unsigned bits)
{
  const unsigned amount = *amount_of (x);
  const formula *whole = (*x)[0], *unrounded = before_rounding (x, amount);
  if (unrounded && sign_of ({ unrounded }) && amount <= m_bits)
    return shift ("vrshr", type_by (sign_of ({ unrounded })),
                  exact (unrounded), amount);
  if (sign_of ({ whole }))
    return shift ("vshr", type_by (sign_of ({ whole })), exact (whole),
                  std::min (amount, m_bits));
  if (amount + bits <= m_bits)
    return shift ("vshr", type ('u'), low (whole, amount + bits), amount);
  if (const std::optional<shifted_product> product = match_product (x))
    return upper_part (*product);

  /* A halving sum keeps the bit that does not fit.  */
  const formula *pair = unrounded && amount == 1 ? unrounded : whole;
  const bool halves
      = pair->is (PLUS_EXPR) || (pair == whole && pair->is (MINUS_EXPR));
  if (!halves || !sign_of (pair->operands))
    return shift_two_words (whole, amount, bits);
  const std::string lanes = type_by (sign_of (pair->operands));
  if (pair != whole)
    return compute ("vrhadd", lanes,
                    { exact ((*pair)[0]), exact ((*pair)[1]) });
  const slot half
      = binary (pair->is (PLUS_EXPR) ? "vhadd" : "vhsub", lanes, pair, m_bits);
  return shift ("vshr", pair->is (PLUS_EXPR) ? lanes : type ('s'), half,
                std::min (amount - 1, m_bits));
}

slot
selector::shift_two_words (const formula *x, unsigned amount, unsigned bits)
{
  const formula *upper = upper_word_of (x, m_pool);
  const bool is_signed = x->range.low < 0;
  /* That would be no step forward.  */
  if (m_bits != lane_word_bits
      || upper == m_pool.operation (RSHIFT_EXPR, x, m_bits)
      || (amount + bits > 2 * m_bits && !x->fits ({ 2 * m_bits, is_signed })))
    return fail ();
  if (amount >= m_bits)
    return shift ("vshr", type_by (is_signed), exact (upper), amount - m_bits);
  const slot lower = shift ("vshr", type ('u'), exact (x), amount);
  return insert (exact (upper), lower, m_bits - amount);
}

/* UPPER, shifted left by AMOUNT, above what LOWER has there.  */
slot
selector::insert (slot upper, slot lower, unsigned amount)
{
  return compute ("vsli", format (".%u", m_bits), { upper, lower },
                  format (", #%u", amount), effect::adds_to_copy);
}

std::optional<selector::shifted_product>
selector::match_product (const formula *x) const
{
  const std::optional<unsigned> amount = amount_of (x);
  if (!amount || *amount >= 2 * m_bits)
    return std::nullopt;
  const formula *unrounded = before_rounding (x, *amount);
  const formula *product = unrounded ? unrounded : (*x)[0];
  if (!product->is (MULT_EXPR) || !sign_of (product->operands))
    return std::nullopt;
  return shifted_product{ (*product)[0], (*product)[1], *amount,
                          unrounded != nullptr };
}

/* It saturates if both factors are the most negative number.  */
slot
selector::doubled_upper_half (const shifted_product &product)
{
  const slot first = exact (product.a);
  return compute (product.rounds ? "vqrdmulh" : "vqdmulh", type ('s'),
                  { first, low_or_scalar (product.b, m_bits) });
}

slot
selector::upper_part (const shifted_product &product)
{
  const auto &[a, b, amount, rounds] = product;
  const sign is_signed = sign_of ({ a, b });
  const offset_int least = number_format{ m_bits, true }.range ().low;
  if (amount == m_bits - 1 && *is_signed
      && (a->range.low > least || b->range.low > least))
    return doubled_upper_half (product);

  const slot x = exact (a), y = exact (b);
  const slot upper = compute (rounds && amount == m_bits ? "vrmulh" : "vmulh",
                              type_by (is_signed), { x, y });
  const char *down = rounds ? "vrshr" : "vshr";
  if (amount >= m_bits)
    return shift (down, type_by (is_signed), upper, amount - m_bits);
  const slot lower = shift (down, type ('u'),
                            compute ("vmul", type ('i'), { x, y }), amount);
  if (rounds)
    return compute ("vmla", type ('s'),
                    { upper,
                      scalar (size_int (int64_t{ 1 } << (m_bits - amount))),
                      lower },
                    "", effect::adds_to_copy);
  return insert (upper, lower, m_bits - amount);
}

slot
selector::wrapped (const formula *x, unsigned bits)
{
  const formula *whole = (*x)[0];
  if (bits <= x->format.bits)
    return low (whole, bits);
  if (const std::optional<unsigned> amount = amount_of (whole);
      amount && *amount + x->format.bits == m_bits)
    return shift ("vshr", type_by (x->format.is_signed), exact ((*whole)[0]),
                  *amount);
  return extend (low (whole, x->format.bits), x->format);
}

slot
selector::extend (slot x, const number_format &narrow)
{
  const char letter = narrow.is_signed ? 's' : 'u';
  if (2 * narrow.bits == m_bits && narrow.bits >= CHAR_BIT)
    return compute ("vmovlb", format (".%c%u", letter, narrow.bits), { x });
  if (!narrow.is_signed)
    return compute ("vand", "",
                    { x, exact (m_pool.constant (narrow.range ().high)) });
  const unsigned spare = m_bits - narrow.bits;
  return shift ("vshr", type (letter), shift ("vshl", type ('i'), x, spare),
                spare);
}

/* X, held within the range of a whole lane.  */
std::optional<slot>
selector::saturated (const formula *x, bool is_signed)
{
  const auto fits = [&] (const formula *part) {
    return part->fits ({ m_bits, is_signed });
  };
  const std::string lanes = type_by (is_signed);
  if (const std::optional<shifted_product> product = match_product (x))
    return is_signed && product->amount == m_bits - 1 && fits (product->a)
                   && fits (product->b)
               ? std::optional (doubled_upper_half (*product))
               : std::nullopt;
  if (x->what != kind::operation || !fits ((*x)[0]))
    return std::nullopt;
  if (x->is (MULT_EXPR) && (*x)[1]->log2 () > 0
      && unsigned ((*x)[1]->log2 ()) < m_bits)
    return shift ("vqshl", lanes, exact ((*x)[0]), (*x)[1]->log2 ());
  if (x->is (PLUS_EXPR) && !is_signed && (*x)[1]->what == kind::constant
      && (*x)[1]->range.low < 0
      && fits (m_pool.constant (-(*x)[1]->range.low)))
    return compute (
        "vqsub", lanes,
        { exact ((*x)[0]), scalar (m_pool.constant (-(*x)[1]->range.low)) });
  if ((x->is (PLUS_EXPR) || x->is (MINUS_EXPR)) && fits ((*x)[1]))
    return binary (x->is (PLUS_EXPR) ? "vqadd" : "vqsub", lanes, x, m_bits);
  if ((x->is (NEGATE_EXPR) || x->is (ABS_EXPR)) && is_signed)
    return compute (x->is (ABS_EXPR) ? "vqabs" : "vqneg", lanes,
                    { exact ((*x)[0]) });
  return std::nullopt;
}

/* A saturating shift to the top of the lane clamps to any width.  */
slot
selector::clamped (const formula *x, unsigned bits)
{
  const formula *free = (*x)[0];
  const auto [width, is_signed] = x->format;
  const sign source = sign_of ({ free });
  if (const std::optional<slot> made = !source && width == m_bits
                                           ? saturated (free, is_signed)
                                           : std::nullopt)
    return *made;
  if (!source)
    return m_bits == lane_word_bits && (is_signed || width < m_bits) ? low (
               m_pool.clamp (clamp_to_word (free, m_pool), x->format), bits)
                                                                     : fail ();
  if (!*source || width >= m_bits)
    return compute (
        *source ? "vmax" : "vmin", type_by (source),
        { exact (free),
          exact (m_pool.constant (*source ? x->range.low : x->range.high)) });
  if (2 * width == m_bits && width >= CHAR_BIT && bits <= width)
    return compute (is_signed ? "vqmovnb" : "vqmovunb", type ('s'),
                    { exact (free) });
  const unsigned spare = m_bits - width;
  return shift (
      "vshr", type_by (is_signed),
      shift (is_signed ? "vqshl" : "vqshlu", type ('s'), exact (free), spare),
      spare);
}

/* Unsigned lanes lack "less", and floating ones take a NaN for less.  */
lane_test
selector::compare (tree_code code, const formula *a, const formula *b)
{
  const sign is_signed = a->is_float ? sign (false) : sign_of ({ a, b });
  if ((code == LT_EXPR || code == LE_EXPR) && is_signed == false)
    return compare (swap_tree_comparison (code), b, a);
  std::string lanes = type_by (is_signed);
  std::string relation = get_tree_code_name (code);
  relation.resize (2);
  if (a->is_float)
    lanes = ".f32";
  else if (code == EQ_EXPR || code == NE_EXPR)
    lanes = type ('i');
  else if (is_signed == false)
    relation = code == GE_EXPR ? "cs" : "hi";
  const slot first = exact (a);
  return { lanes, relation, first, low_or_scalar (b, m_bits) };
}

lane_test
selector::test_for (const formula *guard)
{
  if (guard->what == kind::select && (*guard)[2]->equals (1)
      && (*guard)[3]->equals (0))
    return compare (guard->code, (*guard)[0], (*guard)[1]);
  if (guard->what == kind::select && (*guard)[2]->equals (0)
      && (*guard)[3]->equals (1) && !(*guard)[0]->is_float)
    return compare (invert_tree_comparison (guard->code, false), (*guard)[0],
                    (*guard)[1]);
  return compare (NE_EXPR, guard, m_pool.constant (0));
}

slot
selector::choice (const formula *x, unsigned bits)
{
  const bool inverts = !(*x)[0]->is_float && x->code != EQ_EXPR;
  instruction made{ "vpsel",
                    "",
                    "$0, $1, $2",
                    { low ((*x)[2 + inverts], bits),
                      low ((*x)[3 - inverts], bits) } };
  made.test
      = compare (inverts ? invert_tree_comparison (x->code, false) : x->code,
                 (*x)[0], (*x)[1]);
  made.chooses = true;
  return add (made);
}

/* The lanes of X moved up by one, and the register that takes the last.  That
   is the last of those which exist only if they are whole words.  */
std::pair<slot, slot>
selector::delay (const formula *x, tree first)
{
  const auto [entry, fresh] = m_delays.try_emplace ({ x->serial, first });
  auto &[moved, carry] = entry->second;
  tree word = x->is_float ? TREE_TYPE (first) : sizetype;
  if (fresh)
    carry = state (fold_convert (word, first), word, register_set::general);
  if (!moved)
    {
      instruction made{
        "vshlc", "", format ("$0, $1, #%u", m_bits), { carry, exact (x) }
      };
      made.does = effect::adds_to_copy;
      made.steps = carry;
      moved = add (made);
    }
  return { *moved, carry };
}

} // namespace loopcost::helium
