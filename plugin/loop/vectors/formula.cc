#include "loop/vectors/formula.h"
#include "loop/idioms/piecewise.h"

namespace loopcost
{
namespace
{

using kind = formula::kind;

constexpr number_format float_bits = { 32, false };
/* A value that leaves this many bits is wrapped to far fewer before use.  */
constexpr unsigned widest = 100;

input_box
no_inputs ()
{
  return { { 0, 0 }, { 0, 0 }, { 0, 0 } };
}

interval
hull (const interval &a, const interval &b)
{
  return { wi::smin (a.low, b.low), wi::smax (a.high, b.high) };
}

abstract_value
as_abstract (const formula *x)
{
  return x->what == kind::constant ? abstract_value::of_number (x->range.low)
                                   : abstract_value{ x->range };
}

interval
range_after (tree_code code, const formula *a, const formula *b)
{
  if (code == RSHIFT_EXPR && b->what != kind::constant)
    return hull (a->range, { 0, 0 });
  interval range
      = apply (code, build_nonstandard_integer_type (widest, false),
               as_abstract (a), as_abstract (b ? b : a), no_inputs ())
            .range;
  if (code == BIT_AND_EXPR || code == BIT_IOR_EXPR || code == BIT_XOR_EXPR)
    {
      const interval both = hull (a->range, b->range);
      const number_format holder
          = { std::max (wi::min_precision (both.low, SIGNED),
                        wi::min_precision (both.high, SIGNED)),
              true };
      range = range.meet (holder.range ());
    }
  const bool is_square = code == MULT_EXPR && a == b;
  if ((is_square || code == ABS_EXPR) && a->fits ({ 48, true }))
    range.low = wi::smax (range.low, 0);
  return range;
}

bool
keeps_low_bits (const formula *x)
{
  for (const tree_code code :
       { PLUS_EXPR, MINUS_EXPR, MULT_EXPR, NEGATE_EXPR, BIT_AND_EXPR,
         BIT_IOR_EXPR, BIT_XOR_EXPR, BIT_NOT_EXPR })
    if (x->is (code))
      return true;
  return false;
}

bool
is_truth_value (const formula *x)
{
  return x->fits ({ 1, false });
}

} // namespace

interval
number_format::range () const
{
  const offset_int size = offset_int (1) << (bits - is_signed);
  return { is_signed ? offset_int (-size) : offset_int (0), size - 1 };
}

void
for_each_part (const std::vector<const formula *> &roots,
               const std::function<void (const formula *)> &visit)
{
  std::unordered_set<const formula *> seen;
  const std::function<void (const formula *)> walk = [&] (const formula *x) {
    if (!x || !seen.insert (x).second)
      return;
    std::for_each (x->operands.begin (), x->operands.end (), walk);
    visit (x);
  };
  std::for_each (roots.begin (), roots.end (), walk);
}

bool
contains (const formula *whole, kind part)
{
  bool found = false;
  for_each_part ({ whole },
                 [&] (const formula *x) { found |= x->what == part; });
  return found;
}

const formula *
formula_pool::intern (formula made)
{
  std::vector<size_t> serials;
  for (const formula *operand : made.operands)
    {
      if (operand->what == kind::unknown)
        return operand;
      serials.push_back (operand->serial);
    }
  if (made.is_float)
    made.range = float_bits.range ();
  if (made.range.is_point () && made.what != kind::constant)
    return constant (made.range.low);
  made.serial = m_formulas.size ();
  const key name (made.what, made.code, serials, made.value, made.number,
                  made.numbers, made.format.bits, made.format.is_signed);
  return &m_formulas.try_emplace (name, std::move (made)).first->second;
}

const formula *
formula_pool::unknown ()
{
  formula made;
  made.range = number_format{ widest, true }.range ();
  return intern (made);
}

const formula *
formula_pool::constant (const offset_int &number)
{
  formula made;
  made.what = kind::constant;
  made.numbers = { number };
  made.range = { number, number };
  return intern (made);
}

const formula *
formula_pool::table (const std::vector<offset_int> &numbers)
{
  formula made;
  made.what = kind::table;
  made.numbers = numbers;
  made.range = { *std::min_element (numbers.begin (), numbers.end ()),
                 *std::max_element (numbers.begin (), numbers.end ()) };
  return intern (made);
}

const formula *
formula_pool::leaf (kind what, const_tree type, tree value, size_t number)
{
  formula made;
  made.what = what;
  made.value = value;
  made.number = number;
  made.is_float = TYPE_MODE (type) == SFmode && SCALAR_FLOAT_TYPE_P (type);
  if (made.is_float)
    return intern (made);
  if (!INTEGRAL_TYPE_P (type) || TYPE_PRECISION (type) > 64)
    return unknown ();
  made.range
      = what == kind::uniform ? range_of (value) : interval::of_type (type);
  return intern (made);
}

const formula *
formula_pool::uniform (tree value, const formula *known)
{
  if (known->what == kind::unknown)
    return uniform (value);
  formula made;
  made.what = kind::uniform;
  made.value = value;
  made.is_float = known->is_float;
  made.range = known->range;
  return intern (made);
}

const formula *
formula_pool::uniform (tree value)
{
  return leaf (kind::uniform, TREE_TYPE (value), value);
}

const formula *
formula_pool::index (const offset_int &last)
{
  formula made;
  made.what = kind::index;
  made.range = { 0, last };
  return intern (made);
}

const formula *
formula_pool::delayed (const formula *x, tree first)
{
  formula made;
  made.what = kind::delayed;
  made.operands = { x };
  made.value = first;
  made.is_float = x->is_float;
  made.range = hull (x->range, uniform (first)->range);
  return intern (made);
}

const formula *
formula_pool::operation (tree_code code, const formula *a, const formula *b)
{
  const auto rank = [] (const formula *x) {
    return std::tuple (x->what == kind::constant, x->is_scalar (), x->serial);
  };
  if (b && commutative_tree_code (code) && rank (b) < rank (a))
    std::swap (a, b);
  formula made;
  made.what = kind::operation;
  made.code = code;
  made.operands = b ? std::vector{ a, b } : std::vector{ a };
  made.is_float
      = code == FLOAT_EXPR || (a->is_float && code != FIX_TRUNC_EXPR);
  if (code == FIX_TRUNC_EXPR)
    made.range = number_format{ 32, true }.range ();
  else if (!made.is_float)
    {
      if (const formula *simpler = b ? simplify (code, a, b) : nullptr)
        return simpler;
      if (code == ABS_EXPR && a->range.low >= 0)
        return a;
      made.range = range_after (code, a, b);
    }
  return intern (made);
}

/* Null if nothing is simpler.  */
const formula *
formula_pool::simplify (tree_code code, const formula *a, const formula *b)
{
  if (code == MIN_EXPR || code == MAX_EXPR)
    if (const std::optional<bool> is_less
        = decide (LE_EXPR, as_abstract (a), as_abstract (b), no_inputs ()))
      return *is_less == (code == MIN_EXPR) ? a : b;
  if (code == MINUS_EXPR && a->equals (0))
    return operation (NEGATE_EXPR, b);
  /* The magnitude without a branch: (x ^ sign) - sign.  */
  if (code == MINUS_EXPR && b->is (RSHIFT_EXPR)
      && interval{ -1, 0 }.holds (b->range) && (*b)[1]->what == kind::constant
      && a == operation (BIT_XOR_EXPR, (*b)[0], b))
    return operation (ABS_EXPR, (*b)[0]);
  /* Constants go outwards, where they meet.  */
  if (code == PLUS_EXPR || code == MULT_EXPR)
    for (const auto &[x, y] : { std::pair (a, b), std::pair (b, a) })
      if (x->is (code) && (*x)[1]->what == kind::constant)
        {
          if (y->what != kind::constant)
            return operation (code, operation (code, (*x)[0], y), (*x)[1]);
          if (const formula *both = operation (code, (*x)[1], y);
              both->what == kind::constant)
            return operation (code, (*x)[0], both);
        }
  if (b->what != kind::constant || a->what == kind::constant)
    return nullptr;

  const offset_int &number = b->range.low;
  switch (code)
    {
    case PLUS_EXPR:
      return number == 0 ? a : nullptr;
    case MINUS_EXPR:
      return operation (PLUS_EXPR, a, -number);
    case MULT_EXPR:
      return number == 1 ? a : nullptr;
    case BIT_AND_EXPR:
      return wi::exact_log2 (number + 1) > 0
                 ? wrap (a, { unsigned (wi::exact_log2 (number + 1)), false })
                 : nullptr;
    case LSHIFT_EXPR:
    case RSHIFT_EXPR:
      if (!b->fits ({ 6, false }))
        return unknown ();
      return code == LSHIFT_EXPR ? operation (
                 MULT_EXPR, a, offset_int (1) << number.to_uhwi ())
                                 : simplify_shift (a, number.to_uhwi ());
    case MIN_EXPR:
    case MAX_EXPR:
      return simplify_bound (code, a, number);
    default:
      return nullptr;
    }
}

/* Wraps go outwards, so that a product meets its shift.  */
const formula *
formula_pool::simplify_shift (const formula *x, unsigned amount)
{
  if (amount == 0)
    return x;
  if (x->what == kind::wrap && amount < x->format.bits)
    return wrap (operation (RSHIFT_EXPR, (*x)[0], amount),
                 { x->format.bits - amount, x->format.is_signed });
  const int scale = x->is (MULT_EXPR) ? (*x)[1]->log2 () : -1;
  if (scale > 0 && unsigned (scale) <= amount)
    return operation (RSHIFT_EXPR, (*x)[0], amount - scale);
  return nullptr;
}

/* Bounds that leave just the values of a type make a clamp.  */
const formula *
formula_pool::simplify_bound (tree_code code, const formula *x,
                              const offset_int &bound)
{
  const interval left = range_after (code, x, constant (bound));
  const bool is_bounded = x->is (code == MIN_EXPR ? MAX_EXPR : MIN_EXPR)
                          && (*x)[1]->what == kind::constant;
  const formula *free = is_bounded ? (*x)[0] : x;
  for (const unsigned bits : { 8, 16, 32 })
    for (const bool is_signed : { true, false })
      if (const interval kept
          = number_format{ bits, is_signed }.range ().meet (free->range);
          kept.holds (left) && left.holds (kept) && !left.is_point ())
        return clamp (free, { bits, is_signed });
  return nullptr;
}

const formula *
formula_pool::modulo (const formula *x, unsigned bits)
{
  if (x->what == kind::wrap && x->format.bits >= bits)
    return modulo ((*x)[0], bits);
  if (x->is_float || !keeps_low_bits (x))
    return x;
  const formula *&residue = m_residues[{ x->serial, bits }];
  if (residue)
    return residue;
  std::vector<const formula *> operands;
  for (const formula *operand : x->operands)
    operands.push_back (operand->what == kind::constant
                                && !operand->fits ({ bits, true })
                            ? constant (wi::sext (operand->range.low, bits))
                            : modulo (operand, bits));
  return residue = rebuild (x, operands);
}

const formula *
formula_pool::wrap (const formula *x, const number_format &format)
{
  if (x->is_float || x->what == kind::unknown || x->fits (format))
    return x;
  if (x->what == kind::constant)
    return constant (wi::ext (x->range.low, format.bits,
                              format.is_signed ? SIGNED : UNSIGNED));
  /* A mask that loses its wrapped operand turns into a wrap itself.  */
  const formula *residue = modulo (x, format.bits);
  if (residue->fits (format) || residue->what == kind::constant)
    return wrap (residue, format);
  formula made;
  made.what = kind::wrap;
  made.operands = { residue };
  made.format = format;
  made.range = format.range ();
  return intern (made);
}

const formula *
formula_pool::clamp (const formula *x, const number_format &format)
{
  if (x->fits (format))
    return x;
  formula made;
  made.what = kind::clamp;
  made.operands = { x };
  made.format = format;
  const interval all = format.range ();
  made.range = { wi::smin (wi::smax (x->range.low, all.low), all.high),
                 wi::smax (wi::smin (x->range.high, all.high), all.low) };
  return intern (made);
}

const formula *
formula_pool::select (tree_code code, const formula *a, const formula *b,
                      const formula *x, const formula *y)
{
  if (x == y)
    return x;
  if (a->is_scalar () && !b->is_scalar ())
    return select (swap_tree_comparison (code), b, a, x, y);
  if (const formula *simpler
      = a->is_float ? nullptr : simplify_select (code, a, b, x, y))
    return simpler;
  formula made;
  made.what = kind::select;
  made.code = code;
  made.operands = { a, b, x, y };
  made.is_float = x->is_float || y->is_float;
  made.range = hull (x->range, y->range);
  return intern (made);
}

const formula *
formula_pool::simplify_select (tree_code code, const formula *a,
                               const formula *b, const formula *x,
                               const formula *y)
{
  if (const std::optional<bool> holds
      = decide (code, as_abstract (a), as_abstract (b), no_inputs ()))
    return *holds ? x : y;
  if (code == NE_EXPR || code == GE_EXPR || code == GT_EXPR)
    return select (invert_tree_comparison (code, false), a, b, y, x);

  /* A test of the results of other tests.  */
  if (a->what == kind::select && b->what == kind::constant
      && (*a)[2]->what == kind::constant && (*a)[3]->what == kind::constant)
    return select (a->code, (*a)[0], (*a)[1], select (code, (*a)[2], b, x, y),
                   select (code, (*a)[3], b, x, y));
  const bool joins_tests
      = (a->is (BIT_AND_EXPR) || a->is (BIT_IOR_EXPR))
        && (*a)[0]->what == kind::select && (*a)[1]->what == kind::select
        && is_truth_value ((*a)[0]) && is_truth_value ((*a)[1]);
  if (code == EQ_EXPR && b->equals (0) && joins_tests)
    {
      const formula *second = select (code, (*a)[1], b, x, y);
      return a->is (BIT_AND_EXPR) ? select (code, (*a)[0], b, x, second)
                                  : select (code, (*a)[0], b, second, y);
    }
  if (code == EQ_EXPR && b->equals (0) && is_truth_value (a) && x->equals (0)
      && y->what == kind::constant)
    return operation (MULT_EXPR, a, y);
  if (code == EQ_EXPR || x->is_float)
    return nullptr;

  /* GCC turns a < 8 into a <= 7, so either side of a constant will do.  */
  const auto is_limit = [&] (const formula *arm) {
    return arm == b
           || (b->what == kind::constant
               && arm->equals (b->range.low + (code == LE_EXPR ? 1 : -1)));
  };
  if (x == a && is_limit (y))
    return operation (MIN_EXPR, a, y);
  if (y == a && is_limit (x))
    return operation (MAX_EXPR, a, x);
  if (y == a && is_limit (constant (0)) && x == operation (NEGATE_EXPR, a))
    return operation (ABS_EXPR, a);
  return nullptr;
}

const formula *
formula_pool::rebuild (const formula *model,
                       const std::vector<const formula *> &operands)
{
  switch (model->what)
    {
    case kind::operation:
      return operation (model->code, operands[0],
                        operands.size () > 1 ? operands[1] : nullptr);
    case kind::wrap:
      return wrap (operands[0], model->format);
    case kind::clamp:
      return clamp (operands[0], model->format);
    case kind::select:
      return select (model->code, operands[0], operands[1], operands[2],
                     operands[3]);
    default:
      return unknown ();
    }
}

} // namespace loopcost
