#include "loop/vectors/reader.h"
#include "loop/shape.h"
#include "machine/dsp.h"

namespace loopcost
{
namespace
{

constexpr number_format signed_word = { 32, true };

bool
is_single_float (const_tree type)
{
  return SCALAR_FLOAT_TYPE_P (type) && TYPE_MODE (type) == SFmode;
}

} // namespace

const formula *
formula_reader::read (tree operand)
{
  if (CONVERT_EXPR_P (operand) && INTEGRAL_TYPE_P (TREE_TYPE (operand)))
    return m_pool.wrap (read (TREE_OPERAND (operand, 0)),
                        number_format::of (TREE_TYPE (operand)));
  if (TREE_CODE (operand) != SSA_NAME)
    return CONSTANT_CLASS_P (operand) ? m_pool.uniform (operand)
                                      : m_pool.unknown ();
  if (const auto known = m_formulas.find (operand); known != m_formulas.end ())
    return known->second;
  const formula *found = m_leaves (operand);
  if (!found)
    found = read_definition (operand);
  if (found->what == formula::kind::unknown && !culprit)
    culprit = SSA_NAME_DEF_STMT (operand);
  return m_formulas[operand] = found;
}

const formula *
formula_reader::read_definition (tree name)
{
  gimple *stmt = SSA_NAME_DEF_STMT (name);
  tree type = TREE_TYPE (name);
  if (!is_single_float (type)
      && (!INTEGRAL_TYPE_P (type) || TYPE_PRECISION (type) > 64
          || TYPE_OVERFLOW_TRAPS (type)))
    return m_pool.unknown ();
  const formula *exact = m_pool.unknown ();
  if (gassign *assignment = dyn_cast<gassign *> (stmt))
    exact = read_assignment (assignment);
  else if (dsp_operation_in (stmt))
    exact = read_dsp_operation (stmt);
  else if (is_a<gphi *> (stmt) && !is_header_phi (stmt))
    exact = follow (
        get_immediate_dominator (CDI_DOMINATORS, gimple_bb (stmt)),
        gimple_bb (stmt),
        [&] (edge way) { return read (PHI_ARG_DEF_FROM_EDGE (stmt, way)); },
        nullptr);
  return m_pool.wrap (exact, number_format::of (type));
}

const formula *
formula_reader::read_assignment (gassign *stmt)
{
  const tree_code code = gimple_assign_rhs_code (stmt);
  tree type = TREE_TYPE (gimple_assign_lhs (stmt));
  tree first = gimple_assign_rhs1 (stmt), second = gimple_assign_rhs2 (stmt);
  if (TREE_CODE_CLASS (code) == tcc_comparison)
    return choose (code, first, second, m_pool.constant (1),
                   m_pool.constant (0));
  if (code == COND_EXPR)
    {
      const formula *x = read (second), *y = read (gimple_assign_rhs3 (stmt));
      return COMPARISON_CLASS_P (first)
                 ? choose (TREE_CODE (first), TREE_OPERAND (first, 0),
                           TREE_OPERAND (first, 1), x, y)
                 : choose (NE_EXPR, first, integer_zero_node, x, y);
    }
  const formula *a = read (first);
  if (gimple_assign_single_p (stmt) || CONVERT_EXPR_CODE_P (code))
    return a;
  return read_arithmetic (code, type, a, second ? read (second) : nullptr);
}

const formula *
formula_reader::read_arithmetic (tree_code code, tree type, const formula *a,
                                 const formula *b)
{
  const unsigned bits = TYPE_PRECISION (type);
  switch (code)
    {
    case FIX_TRUNC_EXPR:
      if (bits > signed_word.bits || TYPE_UNSIGNED (type))
        return m_pool.unknown ();
      [[fallthrough]];
    case FLOAT_EXPR:
    case PLUS_EXPR:
    case MINUS_EXPR:
    case MULT_EXPR:
    case NEGATE_EXPR:
    case MIN_EXPR:
    case MAX_EXPR:
    case BIT_AND_EXPR:
    case BIT_IOR_EXPR:
    case BIT_XOR_EXPR:
    case BIT_NOT_EXPR:
    case LSHIFT_EXPR:
    case RSHIFT_EXPR:
      return m_pool.operation (code, a, b);
    case ABS_EXPR:
    case ABSU_EXPR:
      return m_pool.operation (ABS_EXPR, a);
    case LROTATE_EXPR:
    case RROTATE_EXPR:
      {
        if (b->what != formula::kind::constant)
          return m_pool.unknown ();
        const offset_int left
            = code == LROTATE_EXPR ? b->range.low : bits - b->range.low;
        const formula *word = m_pool.wrap (a, { bits, false });
        return m_pool.operation (
            BIT_IOR_EXPR, m_pool.operation (LSHIFT_EXPR, word, left),
            m_pool.operation (RSHIFT_EXPR, word, bits - left));
      }
    case TRUNC_DIV_EXPR:
    case TRUNC_MOD_EXPR:
      return read_division (code, a, b);
    default:
      return m_pool.unknown ();
    }
}

/* A * RECIPROCAL >> SHIFT, with no factor that is wider than a word.  */
const formula *
formula_reader::scale_down (const formula *a, const offset_int &reciprocal,
                            unsigned shift)
{
  const unsigned word = signed_word.bits;
  if (a->range.low >= 0 || m_pool.constant (reciprocal)->fits (signed_word))
    return m_pool.operation (
        RSHIFT_EXPR, m_pool.operation (MULT_EXPR, a, reciprocal), shift);
  const formula *upper = m_pool.operation (
      PLUS_EXPR, scale_down (a, wi::sext (reciprocal, word), word), a);
  return m_pool.operation (RSHIFT_EXPR, m_pool.wrap (upper, signed_word),
                           shift - word);
}

/* By a constant, as a product with its reciprocal.  That is rounded up, so a
   negative quotient comes out one too low.  */
const formula *
formula_reader::read_division (tree_code code, const formula *a,
                               const formula *b)
{
  if (b->what != formula::kind::constant || b->range.low <= 0
      || !b->fits (signed_word)
      || !a->fits ({ signed_word.bits, a->range.low < 0 }))
    return m_pool.unknown ();
  const offset_int &divisor = b->range.low;
  const formula *zero = m_pool.constant (0);
  const auto if_negative = [&] (const offset_int &number) {
    return m_pool.select (LT_EXPR, a, zero, m_pool.constant (number), zero);
  };
  const formula *quotient = nullptr;
  if (b->log2 () >= 0)
    quotient = m_pool.operation (
        RSHIFT_EXPR,
        m_pool.operation (PLUS_EXPR, a, if_negative (divisor - 1)),
        b->log2 ());
  for (unsigned shift = 0; !quotient; shift++)
    {
      const offset_int one = offset_int (1) << shift;
      const offset_int reciprocal = wi::udiv_trunc (one, divisor) + 1;
      const offset_int excess = reciprocal * divisor - one;
      if (excess * a->range.high < one && excess * -a->range.low <= one)
        quotient = m_pool.operation (
            PLUS_EXPR, scale_down (a, reciprocal, shift), if_negative (1));
    }
  return code == TRUNC_DIV_EXPR
             ? quotient
             : m_pool.operation (MINUS_EXPR, a,
                                 m_pool.operation (MULT_EXPR, quotient, b));
}

const formula *
formula_reader::read_dsp_operation (gimple *stmt)
{
  const dsp_operation made = *dsp_operation_in (stmt);
  const auto input = [&] (unsigned number) {
    return m_pool.wrap (read (asm_input (stmt, number)), signed_word);
  };
  if (made.what == dsp_operation::kind::clamp)
    return m_pool.clamp (input (0), { made.bits, made.is_signed });
  if (made.what != dsp_operation::kind::add || made.bits != signed_word.bits)
    return m_pool.unknown ();
  const formula *a = input (0);
  return m_pool.clamp (
      m_pool.operation (made.subtracts ? MINUS_EXPR : PLUS_EXPR, a, input (1)),
      signed_word);
}

/* With a NaN, these are all false but the one for inequality.  */
const formula *
formula_reader::choose (tree_code code, tree a, tree b, const formula *x,
                        const formula *y)
{
  const formula *left = read (a);
  for (const tree_code known :
       { LT_EXPR, LE_EXPR, GT_EXPR, GE_EXPR, EQ_EXPR, NE_EXPR })
    if (code == known)
      return m_pool.select (code, left, read (b), x, y);
  return m_pool.unknown ();
}

/* The ARRIVAL of the way that leads from the block FROM to TO in one
   iteration.  OTHERWISE is for those that miss it, and null if they do not
   matter.  */
const formula *
formula_reader::follow (basic_block from, basic_block to,
                        const std::function<const formula *(edge)> &arrival,
                        const formula *otherwise)
{
  const class loop *loop = to->loop_father;
  std::unordered_map<basic_block, const formula *> known;
  std::function<const formula *(basic_block)> after;
  const auto along = [&] (edge way) {
    if (way->dest == to)
      return arrival (way);
    if (way->dest == loop->header)
      return otherwise;
    if (!known.count (way->dest))
      known[way->dest] = after (way->dest);
    return known[way->dest];
  };
  after = [&] (basic_block block) {
    if (block->loop_father != loop)
      return static_cast<const formula *> (nullptr);
    if (single_succ_p (block))
      return along (single_succ_edge (block));
    const gcond *test = test_ending (block);
    if (!test)
      return m_pool.unknown ();
    edge yes = nullptr, no = nullptr;
    extract_true_false_edges_from_block (block, &yes, &no);
    const formula *x = along (yes), *y = along (no);
    return !x || !y || x == y
               ? (x ? x : y)
               : choose (gimple_cond_code (test), gimple_cond_lhs (test),
                         gimple_cond_rhs (test), x, y);
  };
  return after (from);
}

const formula *
formula_reader::guard_of (basic_block block)
{
  const class loop *loop = block->loop_father;
  basic_block certain = block;
  while (!dominated_by_p (CDI_DOMINATORS, loop->latch, certain))
    certain = get_immediate_dominator (CDI_DOMINATORS, certain);
  const formula *one = m_pool.constant (1);
  return certain == block ? one
                          : follow (
                              certain, block, [one] (edge) { return one; },
                              m_pool.constant (0));
}

} // namespace loopcost
