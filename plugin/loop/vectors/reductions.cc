#include "loop/vectors/reductions.h"

namespace loopcost
{
namespace
{

/* Writes a formula as CARRIED CODE something.  */
class splitter
{
public:
  splitter (const formula *carried, tree_code code, tree type,
            formula_pool &pool)
      : m_carried (carried), m_code (code), m_type (type),
        m_zero (build_zero_cst (type)), m_pool (pool)
  {
  }

  /* That something; null if there is none.  */
  const formula *rest_of (const formula *x);

private:
  const formula *identity () const;
  const formula *rest_of_operation (const formula *x);

  const formula *m_carried;
  const tree_code m_code;
  tree m_type, m_zero;
  formula_pool &m_pool;
  std::unordered_map<const formula *, const formula *> m_rests;
};

bool
is_free (const formula *x)
{
  return !contains (x, formula::kind::carried);
}

const formula *
splitter::identity () const
{
  if (FLOAT_TYPE_P (m_type))
    return m_pool.uniform (m_zero);
  const interval all = interval::of_type (m_type);
  return m_pool.constant (m_code == MIN_EXPR       ? all.high
                          : m_code == MAX_EXPR     ? all.low
                          : m_code == BIT_AND_EXPR ? -1
                                                   : 0);
}

const formula *
splitter::rest_of (const formula *x)
{
  if (m_code != MIN_EXPR && m_code != MAX_EXPR)
    x = m_pool.modulo (x, TYPE_PRECISION (m_type));
  if (x == m_carried)
    return identity ();
  const auto [entry, fresh] = m_rests.try_emplace (x);
  const formula *&rest = entry->second;
  if (!fresh || x->what != formula::kind::select)
    return fresh ? rest = rest_of_operation (x) : rest;
  const formula *yes = rest_of ((*x)[2]), *no = rest_of ((*x)[3]);
  if (yes && no && is_free ((*x)[0]) && is_free ((*x)[1]))
    rest = m_pool.select (x->code, (*x)[0], (*x)[1], yes, no);
  return rest;
}

const formula *
splitter::rest_of_operation (const formula *x)
{
  const bool subtracts = m_code == PLUS_EXPR && x->is (MINUS_EXPR);
  if (!x->is (m_code) && !subtracts)
    return nullptr;
  const bool is_second = !subtracts && is_free ((*x)[0]);
  const formula *other = (*x)[!is_second];
  const formula *rest = is_free (other) ? rest_of ((*x)[is_second]) : nullptr;
  if (rest != identity ())
    return rest ? m_pool.operation (x->code, rest, other) : nullptr;
  return subtracts ? m_pool.operation (NEGATE_EXPR, other) : other;
}

/* Once such a sum has saturated it stays so, whatever the order.  */
std::optional<reduction>
match_saturating_sum (const formula *carried, const formula *x, tree type)
{
  const number_format word = { 32, true };
  reduction found = { PLUS_EXPR, intDI_type_node, NULL_TREE, {} };
  while (x->what == formula::kind::clamp && x->format.bits == word.bits
         && x->format.is_signed && (*x)[0]->is (PLUS_EXPR))
    {
      const formula *sum = (*x)[0];
      const bool is_second = is_free ((*sum)[0]);
      const formula *term = (*sum)[!is_second];
      if (!is_free (term) || term->range.low < 0 || !term->fits (word))
        return std::nullopt;
      found.terms.push_back (term);
      x = (*sum)[is_second];
    }
  if (x != carried || found.terms.empty () || !carried->fits (word))
    return std::nullopt;
  found.limit = wide_int_to_tree (type, word.range ().high);
  return found;
}

} // namespace

std::optional<reduction>
match_reduction (const formula *carried, const formula *next, tree type,
                 formula_pool &pool)
{
  if (is_free (next))
    return reduction{ ERROR_MARK, type, NULL_TREE, { next } };
  for (const tree_code code : { PLUS_EXPR, MIN_EXPR, MAX_EXPR, BIT_XOR_EXPR,
                                BIT_IOR_EXPR, BIT_AND_EXPR })
    {
      const formula *rest
          = splitter (carried, code, type, pool).rest_of (next);
      if (!rest || (FLOAT_TYPE_P (type) && code != PLUS_EXPR))
        continue;
      reduction found = { code, type, NULL_TREE, { rest } };
      if (code == PLUS_EXPR && !FLOAT_TYPE_P (type))
        found.terms = terms_of (rest, TYPE_PRECISION (type), pool);
      return found;
    }
  return match_saturating_sum (carried, next, type);
}

} // namespace loopcost
