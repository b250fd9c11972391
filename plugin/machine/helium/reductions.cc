/* The part of the selector that works across lanes.  Sums and extremes build
   up in general registers, so nothing is left to do after the last vector.  */

#include "loop/vectors/words.h"
#include "machine/helium/selector.h"

namespace loopcost::helium
{

/* Adds FACTOR times the result of the instruction NAME to a sum.  Its last
   letter says that it accumulates.  */
void
selector::accumulate (size_t number, tree factor, const formula *guard,
                      const char *name, sign is_signed,
                      std::vector<slot> inputs)
{
  partial_results &sum = m_program.results[number];
  tree word = TREE_TYPE (factor);
  const bool is_long = TYPE_PRECISION (word) > BITS_PER_WORD;
  instruction made{ name, type_by (is_signed),
                    is_long ? "$Q, $R, $1" : "$0, $1" };
  auto part = std::find_if (sum.parts.begin (), sum.parts.end (),
                            [&] (const auto &other) {
                              return operand_equal_p (other.second, factor);
                            });
  if (part == sum.parts.end ())
    {
      tree first = fold_convert (
          word, integer_onep (factor)
                    ? std::exchange (sum.rest, build_zero_cst (word))
                    : integer_zero_node);
      if (integer_zerop (first) && !m_layout.is_loop () && !guard
          && made.name.back () == 'a')
        {
          made.name.pop_back ();
          first = NULL_TREE;
        }
      part = sum.parts.insert (
          part, { state (first, word,
                         is_long ? register_set::general : register_set::even),
                  factor });
    }
  made.text += inputs.size () > 1 ? ", $2" : "";
  inputs.insert (inputs.begin (), part->first);
  made.slots = inputs;
  made.does = effect::updates;
  if (guard)
    made.test = test_for (guard);
  add (made);
}

/* Returns whether X has been added in several parts, or as a multiple.  */
bool
selector::split_term (size_t number, const formula *x, tree factor,
                      const formula *guard)
{
  tree word = TREE_TYPE (factor);
  const auto add_all = [&] (const formula *sum, const formula *if_set) {
    for (const formula *term : terms_of (sum, TYPE_PRECISION (word), m_pool))
      add_term (number, term, factor, if_set);
    return true;
  };
  if (x->what == formula::kind::select && !guard)
    for (const size_t arm : { 2, 3 })
      if ((*x)[5 - arm]->equals (0))
        return add_all ((*x)[arm],
                        m_pool.select (x->code, (*x)[0], (*x)[1],
                                       m_pool.constant (int (arm == 2)),
                                       m_pool.constant (int (arm == 3))));
  if (x->is (MULT_EXPR) && (*x)[1]->is_scalar ())
    {
      tree scale = (*x)[1]->what == formula::kind::uniform
                       ? fold_convert (word, (*x)[1]->value)
                       : wide_int_to_tree (word, (*x)[1]->range.low);
      factor = fold_build2 (MULT_EXPR, word, factor, scale);
      return add_all ((*x)[0], guard);
    }
  /* As in (x[i] + offset) * w[i].  */
  if (x->is (MULT_EXPR) && !sign_of (x->operands)
      && TYPE_PRECISION (word) > m_bits)
    for (const size_t i : { 0, 1 })
      if (const formula *sum = (*x)[i], *other = (*x)[1 - i];
          (sum->is (PLUS_EXPR) || sum->is (MINUS_EXPR))
          && (*sum)[1]->is_scalar ())
        return add_all (
            m_pool.operation (sum->code,
                              m_pool.operation (MULT_EXPR, (*sum)[0], other),
                              m_pool.operation (MULT_EXPR, other, (*sum)[1])),
            guard);
  /* The two words of a product that is shifted by less than a word.  */
  if (const std::optional<shifted_product> product = match_product (x);
      product && !product->rounds && product->amount < m_bits
      && !sign_of ({ x }) && TYPE_PRECISION (word) > m_bits)
    {
      const unsigned kept = m_bits - product->amount;
      return add_all (
          m_pool.operation (
              PLUS_EXPR, m_pool.wrap (x, { kept, false }),
              m_pool.operation (
                  LSHIFT_EXPR, m_pool.operation (RSHIFT_EXPR, (*x)[0], m_bits),
                  kept)),
          guard);
    }
  if (m_bits < lane_word_bits || TYPE_PRECISION (word) == m_bits
      || sign_of ({ x }) || (x->is (MULT_EXPR) && sign_of (x->operands)))
    return false;
  const number_format half = { m_bits, false };
  add_term (number, m_pool.wrap (x, half), factor, guard);
  add_term (number, m_pool.wrap (upper_word_of (x, m_pool), half),
            fold_build2 (LSHIFT_EXPR, word, factor, size_int (m_bits)), guard);
  return true;
}

void
selector::add_term (size_t number, const formula *x, tree factor,
                    const formula *guard)
{
  m_has_failed |= x->what == formula::kind::unknown;
  if (m_has_failed || split_term (number, x, factor, guard))
    return;
  const unsigned bits = TYPE_PRECISION (m_job.reductions[number].type);
  const bool is_long = bits > BITS_PER_WORD;
  const auto add_up
      = [&] (const char *name, const std::vector<const formula *> &values,
             bool may_wrap) {
          std::vector<slot> inputs;
          inputs.reserve (values.size ());
          for (const formula *value : values)
            inputs.push_back (low (value, may_wrap ? bits : m_bits));
          accumulate (number, factor, guard, name,
                      may_wrap ? sign (true) : sign_of (values), inputs);
        };
  const bool wraps = bits <= m_bits;
  m_has_failed |= is_long && m_bits == CHAR_BIT;
  if (x->is (MULT_EXPR) && (wraps || sign_of (x->operands)))
    add_up (is_long ? "vmlaldava" : "vmladava", x->operands, wraps);
  else if (x->is (ABS_EXPR) && (*x)[0]->is (MINUS_EXPR) && !is_long
           && sign_of ((*x)[0]->operands))
    add_up ("vabav", (*x)[0]->operands, false);
  else if (is_long && m_bits < BITS_PER_WORD)
    add_up ("vmlaldava", { x, m_pool.constant (1) }, false);
  else
    add_up (is_long ? "vaddlva" : "vaddva", { x }, wraps);
}

/* Lanes that do not exist keep what they have.  */
void
selector::add_to_vector (size_t number, const char *name,
                         const std::string &type,
                         const std::vector<slot> &inputs)
{
  m_has_failed |= m_bits != BITS_PER_WORD
                  || TYPE_PRECISION (m_job.reductions[number].type) > m_bits;
  auto &parts = m_program.results[number].parts;
  tree words = build_vector_type (unsigned_type_node, m_layout.lanes ());
  if (m_has_failed)
    return;
  const tree_code code = m_job.reductions[number].code;
  const int64_t identity = code == BIT_AND_EXPR ? -1 : 0;
  if (parts.empty ())
    parts.emplace_back (
        state (build_vector_from_val (
                   words, build_int_cst (unsigned_type_node, identity)),
               words, register_set::vector),
        NULL_TREE);
  instruction made{ name, type,
                    inputs.size () > 1 ? "$0, $1, $2" : "$0, $0, $1", inputs };
  made.slots.insert (made.slots.begin (), parts[0].first);
  made.does = effect::updates;
  add (made);
}

/* The instruction reads only a lane's width of the register.  */
void
selector::add_extreme (size_t number, const formula *x)
{
  const reduction &wanted = m_job.reductions[number];
  partial_results &result = m_program.results[number];
  const sign is_signed = sign_of ({ x, m_pool.uniform (wanted.initial) });
  tree word = is_signed == false ? unsigned_type_node : integer_type_node;
  if (result.parts.empty ())
    result.parts.emplace_back (
        state (fold_convert (word, std::exchange (result.rest, NULL_TREE)),
               word, register_set::general),
        NULL_TREE);
  instruction made{ wanted.code == MIN_EXPR ? "vminv" : "vmaxv",
                    type_by (is_signed),
                    "$0, $1",
                    { result.parts[0].first, exact (x) } };
  made.does = effect::updates;
  add (made);
}

void
selector::add_reduction (size_t number)
{
  const reduction &wanted = m_job.reductions[number];
  const unsigned bits = TYPE_PRECISION (wanted.type);
  for (const formula *x : wanted.terms)
    if (wanted.code == ERROR_MARK)
      {
        const bool is_partial
            = m_limit || m_layout.shape == layout::form::loop;
        m_has_failed
            |= (is_partial && m_bits != BITS_PER_WORD) || bits > m_bits;
        m_program.results[number]
            = { NULL_TREE,
                { { delay (x, wanted.initial).second, NULL_TREE } } };
      }
    else if (wanted.code == MIN_EXPR || wanted.code == MAX_EXPR)
      add_extreme (number, x);
    else if (wanted.code != PLUS_EXPR)
      add_to_vector (number,
                     wanted.code == BIT_AND_EXPR   ? "vand"
                     : wanted.code == BIT_IOR_EXPR ? "vorr"
                                                   : "veor",
                     "", { exact (x) });
    else if (!FLOAT_TYPE_P (wanted.type))
      add_term (number, x,
                build_one_cst (bits > BITS_PER_WORD
                                   ? long_long_unsigned_type_node
                                   : unsigned_type_node),
                nullptr);
    else if (x->is (MULT_EXPR) && flag_fp_contract_mode == FP_CONTRACT_FAST)
      add_to_vector (number, "vfma", ".f32",
                     { exact ((*x)[0]), low_or_scalar ((*x)[1], m_bits) });
    else
      add_to_vector (number, "vadd", ".f32", { exact (x) });
}

} // namespace loopcost::helium
